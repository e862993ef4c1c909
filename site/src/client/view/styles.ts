import { css } from "lit";

export const dialogStyles = css`
  view-dialog {
    white-space: normal;

    dialog[open] {
      display: grid;
      gap: 0.6rem;
    }
    .top {
      display: flex;
      align-items: center;
      justify-content: space-between;
      margin: -0.5rem -0.5rem -0.4rem 0;
    }
    h2 {
      margin: 0;
    }
    .choices {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));

      label {
        flex-direction: column;
        gap: 0;
        padding: 0.35rem;
        line-height: 1.25;
      }
      label:has(.sample) {
        justify-content: start;
      }
    }
    small {
      font-size: 0.82em;
    }
    .check small {
      margin-inline-start: 0.3em;
      white-space: nowrap;
    }
    .sample {
      align-self: stretch;
      margin-bottom: 0.4rem;
      padding: 7% 11%;
      border-radius: calc(var(--go-radius) - 4px);
      background: var(--go-background);
    }
  }
`;
