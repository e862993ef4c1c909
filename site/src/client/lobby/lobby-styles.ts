import { css } from "lit";

const hall = css`
  lobby-page {
    > header {
      display: flex;
      flex-wrap: wrap;
      align-items: baseline;
      justify-content: space-between;
      gap: 0 1rem;
      margin-bottom: clamp(10px, 2vw, 20px);

      * {
        margin: 0;
      }
    }
    h2 {
      margin: 0;
      font-size: 1.25rem;
    }
    ul {
      margin: 0;
      padding: 0;
      list-style: none;
    }
    your-turn-list {
      margin-bottom: clamp(10px, 1.6vw, 18px);

      h2 {
        margin-bottom: 0.5rem;
      }
    }
    .hall {
      display: grid;
      grid-template: "quick" "people" "friends" "talk" 22rem / minmax(0, 1fr);
      gap: clamp(10px, 1.6vw, 18px);

      @media (min-width: 800px) {
        grid-template: "quick friends" auto "talk people" 27rem / minmax(0, 1fr) clamp(19rem, 33%, 24rem);
      }
    }
    .talk,
    .people,
    .friends {
      display: flex;
      flex-direction: column;
      gap: 0.6rem;
    }
    .talk {
      grid-area: talk;

      hinoki-chat {
        flex: 1;
      }
    }
    .friends {
      grid-area: friends;

      h2 {
        margin-bottom: auto;
      }
    }
  }
`;

const quickGame = css`
  lobby-page .quick {
    grid-area: quick;
    align-content: space-between;

    .heading {
      display: flex;
      align-items: center;
      gap: 1rem;

      p {
        margin: 0;
      }
    }
    .seeking .stone {
      animation: lobby-seeking 0.9s ease-in-out infinite alternate;

      &.white {
        animation-delay: -0.9s;
      }
    }
    .wishes {
      display: grid;
      grid-template-columns: repeat(3, minmax(0, 1fr));
      align-items: end;
      gap: 0.75rem 0.5rem;

      label {
        grid-template-columns: minmax(0, 1fr);
        font-size: 0.875rem;
      }
      select {
        --arrow: transparent 50%, var(--go-muted) 0;
        padding-inline: 0.7em 1.6em;
        background:
          linear-gradient(45deg, var(--arrow)) right 16px center / 5px 5px no-repeat,
          linear-gradient(-45deg, var(--arrow)) right 11px center / 5px 5px no-repeat,
          var(--go-surface);
        appearance: none;
        font-size: 1rem;
        text-overflow: ellipsis;
      }
      button {
        grid-column: 1 / -1;
      }
      @media (min-width: 1040px) {
        grid-template-columns: repeat(3, minmax(0, 1fr)) 12rem;

        button {
          grid-column: auto;
        }
      }
    }
  }
  @keyframes lobby-seeking {
    to {
      translate: 0 -0.18em;
    }
  }
`;

const people = css`
  lobby-page .people {
    grid-area: people;
    max-height: 25rem;

    p {
      margin: 0;
      font-size: 0.9rem;
    }
    ul {
      position: relative;
      min-height: 44px;
      margin-inline: -0.6rem;
      overflow-y: auto;
    }
    li {
      display: flex;
      align-items: center;

      &.muted {
        padding: 0.6rem;
      }
      :focus-visible {
        outline-offset: -3px;
      }
    }
    .person {
      display: flex;
      flex: 1;
      align-items: center;
      gap: 0.5rem;
      min-width: 0;
      min-height: 44px;
      padding: 0 0.6rem;
      border: 0;
      border-radius: var(--go-radius);
      background: none;
      color: inherit;
      font-weight: 400;
      text-decoration: none;

      &:only-child {
        margin-inline-end: 44px;
      }
      @media (hover: hover) {
        &:is(a, button):hover {
          background: color-mix(in srgb, var(--go-sunken) 60%, transparent);
        }
      }
    }
    .dot {
      flex: none;
      width: 0.55rem;
      height: 0.55rem;
      border: 1.5px solid var(--go-border-strong);
      border-radius: 50%;

      &:is(.free, .you, .asked) {
        border-color: var(--go-good);
        background: var(--go-good);
      }
    }
    .status {
      flex: none;
      margin-inline-start: auto;
      font-size: 0.85rem;
    }
    .alone {
      display: grid;
      gap: 0.5rem;
      margin-top: auto;
      padding-top: 0.75rem;
      border-top: 1px solid var(--go-border);
    }
  }
`;

const games = css`
  lobby-page .games {
    margin-top: 1.75rem;

    ul {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(min(15rem, 100%), 1fr));
      gap: clamp(10px, 1.6vw, 18px);
    }
    a {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 0.35rem;
      padding: 0.9rem 1rem;
      color: inherit;
      text-decoration: none;

      &:hover {
        border-color: var(--go-border-strong);
        box-shadow: var(--go-shadow);
      }
      .muted {
        font-size: 0.875rem;
      }
    }
    .side {
      display: flex;
      align-items: center;
      gap: 0.5rem;
    }
  }
`;

const toasts = css`
  lobby-page .toasts {
    position: fixed;
    inset: auto 0 0;
    z-index: 5;
    display: grid;
    gap: 0.5rem;
    width: min(100%, 36rem);
    max-height: 60dvh;
    margin-inline: auto;
    padding: 12px 10px max(16px, env(safe-area-inset-bottom));
    overflow-y: auto;
    pointer-events: none;

    .toast {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      justify-content: space-between;
      gap: 0.6rem 1rem;
      margin: 0;
      padding: 0.8rem 1rem;
      border-color: var(--go-border-strong);
      box-shadow: 0 2px 10px #0003;
      pointer-events: auto;
      overflow-wrap: anywhere;

      &.incoming {
        border: 2px solid var(--go-accent);
      }
      p {
        display: grid;
        margin: 0;
      }
    }
  }
`;

export const lobbyStyles = [hall, quickGame, people, games, toasts];
