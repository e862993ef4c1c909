import { css } from "lit";
import { streakStyles } from "./streak-view.js";

export const overviewStyles = css`
  puzzles-page {
    max-width: 960px;
    --go-board-shadow: none;
    ${streakStyles}

    .daily {
      display: grid;
      align-items: center;
      gap: 1.25rem 2.5rem;
      margin: 1.75rem 0 14px;

      h2 {
        margin: 0;
      }
      .button {
        justify-self: start;
      }
    }
    .training {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 1rem 2.5rem;
      margin-bottom: 2.5rem;

      div {
        flex: 100 1 20rem;
      }
      h2,
      p {
        margin: 0 0 0.2em;
      }
      .button {
        flex: 1 0 11rem;
      }
    }
    .levels {
      display: grid;
      gap: 14px;
      margin-top: 1rem;
    }
    .levels > li {
      display: grid;
      grid-template: "picture about" "tally tally" "actions actions" / clamp(88px, 26vw, 150px) minmax(
          0,
          1fr
        );
      align-items: center;
      gap: 10px clamp(12px, 3vw, 24px);
      padding: 14px;

      .picture {
        grid-area: picture;
      }
    }
    .about {
      grid-area: about;

      h3,
      p {
        margin: 0;
      }
      h3 .muted {
        display: block;
        font: 500 0.8125rem var(--go-font);
      }
    }
    .tally {
      grid-area: tally;
      display: flex;
      align-items: center;
      gap: 0.75rem;
      color: var(--go-muted);
      font-size: 0.875rem;
      font-variant-numeric: tabular-nums;
    }
    progress {
      flex: 1;
      width: 0;
      height: 8px;
      overflow: hidden;
      border: 0;
      border-radius: 4px;
      background: var(--go-border);
      appearance: none;

      &::-webkit-progress-bar {
        background: none;
      }
      &::-webkit-progress-value {
        background: var(--go-accent);
      }
      &::-moz-progress-bar {
        background: var(--go-accent);
      }
    }
    .actions {
      grid-area: actions;

      > * {
        flex: auto;
      }
    }
    .numbers {
      grid-column: 1 / -1;
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(44px, 1fr));
      gap: 5px;
      margin: 6px 0 0;

      a {
        display: grid;
        place-items: center;
        height: 44px;
        border-radius: var(--go-radius);
        background: var(--go-sunken);
        color: inherit;
        font-variant-numeric: tabular-nums;
        text-decoration: none;

        &:hover {
          outline: 2px solid var(--go-accent);
        }
      }
      .solved {
        background: var(--go-accent);
        color: var(--go-on-accent);
        font-weight: 700;
      }
    }
    @media (width >= 720px) {
      .daily {
        grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
      }
      .levels > li {
        grid-template: "picture about actions" "picture tally actions" / 150px minmax(0, 1fr) 11rem;
      }
      .about {
        align-self: end;
      }
      .tally {
        align-self: start;
      }
      .actions {
        display: grid;
      }
    }
  }
`;
