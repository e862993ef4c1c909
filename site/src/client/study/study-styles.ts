import { css } from "lit";

export const studyPageStyles = css`
  study-page {
    --go-study-height: calc(100svh - var(--header-height) - var(--bar-height, 0px) - 44px);
    --go-frame-padding: 0;
    max-width: 1600px;
    padding-top: clamp(6px, 2.2vmin, 22px);

    > .message {
      max-width: 46em;
      margin: 0 auto 0.75rem;
    }
    .opening {
      margin-top: 20svh;
      text-align: center;
    }
    .floating {
      position: fixed;
      inset: auto 0 0;
      z-index: 4;
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 0.4rem;
      width: min(100%, 46rem);
      margin-inline: auto;
      padding: 0 10px max(10px, env(safe-area-inset-bottom));
      font-size: 0.9rem;
      pointer-events: none;

      > * {
        margin: 0;
        box-shadow: 0 2px 10px #0003;
        pointer-events: auto;
      }
    }
    .chat-peek {
      justify-content: start;
      padding-block: 0.4em;
      border-color: var(--go-border-strong);
      font-weight: 400;
      text-align: start;

      span {
        display: -webkit-box;
        overflow: hidden;
        overflow-wrap: anywhere;
        -webkit-box-orient: vertical;
        -webkit-line-clamp: 3;
      }
    }
    .company {
      gap: 0.75rem;

      h1 {
        font-size: 1.3rem;
        overflow-wrap: anywhere;
      }
      h2 {
        margin: 0;
        font-size: 1.05rem;
      }
      .row > :is(button, .button) {
        flex: auto;
        padding-inline: 0.6em;
      }
      .row {
        gap: 0.4rem;
      }
    }
    .people {
      ul {
        max-height: 15rem;
        margin: 0.3rem 0 0;
        padding: 0;
        overflow-y: auto;
        list-style: none;
      }
      .you,
      summary {
        align-content: center;
        min-height: 44px;
        padding-inline-start: 1.1em;
        line-height: 1.25;
        overflow-wrap: anywhere;
      }
      summary {
        cursor: pointer;
        list-style-position: outside;
        margin-inline-start: 1.1em;
        padding: 0;
        outline-offset: -3px;
      }
      small {
        display: block;
      }
      p {
        margin: 0;
        font-size: 0.875rem;
      }
      .row {
        padding: 3px 3px 0.5rem;
        font-size: 0.9rem;
      }
    }
    hinoki-chat {
      height: 15rem;
      padding: 0.6rem;
      border: 1px solid var(--go-border);
      border-radius: var(--go-radius);
      background: var(--go-surface);
    }
    .company .row.link {
      flex-wrap: nowrap;

      input {
        flex: 1;
        width: 0;
      }
      button {
        flex: none;
      }
    }
    .sharing {
      gap: 0.4rem;

      .check {
        margin-block: -0.2rem;
      }
    }
  }
`;
