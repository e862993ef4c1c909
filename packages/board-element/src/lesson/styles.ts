import { css } from "lit";

/** The words stand beside the board. */
const beside = css`
  .lesson {
    grid-template:
      "board header" auto
      "board words" auto
      "board actions" 1fr / min(56%, max(280px, var(--go-lesson-height, 100svh) - 32px)) minmax(0, 1fr);
    gap: 1em clamp(1em, 4cqw, 2.5em);
  }
  go-board {
    align-self: start;
    width: 100%;
  }
  h2 {
    font-size: clamp(1.375em, 3.2cqw, 2em);
  }
  .words {
    gap: 0.9em;
    font-size: clamp(1em, 1.8cqw, 1.125em);
  }
  .actions .primary {
    flex: none;
    min-width: 9em;
  }
`;

export const lessonStyles = css`
  .frame {
    container-type: inline-size;
  }
  .lesson {
    display: grid;
    grid-template: "header" "board" "words" "actions" / minmax(0, 1fr);
    gap: 0.9em;
  }
  header {
    grid-area: header;
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
  }
  header p {
    font-size: 0.8125em;
  }
  h2 {
    grid-area: 2 / 1 / 3 / 3;
    font-size: 1.375em;
  }
  go-board {
    grid-area: board;
    justify-self: center;
    width: min(100%, max(320px, var(--go-lesson-height, 100svh) - 390px));
  }
  .words {
    grid-area: words;
    gap: 0.6em;
    min-height: 7em;
  }
  .prompt {
    display: flex;
    gap: 0.55em;
    font-weight: 600;
  }
  go-stone {
    flex: none;
    align-self: start;
    width: 1.25em;
    margin-top: 0.1em;
    border-radius: 50%;
    box-shadow: 0 0 0 1px var(--go-border-strong);
  }
  .message {
    padding: 0.55em 0.8em;
    border-inline-start-width: 4px;
    animation: appear 0.2s;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  .actions {
    grid-area: actions;
    align-self: start;
  }
  .actions .primary {
    flex: 1;
    white-space: nowrap;
  }

  .steps {
    display: flex;
    margin: -11px 0;
  }
  .steps button {
    padding: 0;
    border: 0;
    background: none;
  }
  .steps button::before {
    content: "";
    box-sizing: border-box;
    width: 14px;
    height: 14px;
    border: 2px solid var(--go-border-strong);
    border-radius: 50%;
  }
  .steps .solved::before {
    border-color: var(--go-good);
    background: var(--go-good);
  }
  .steps [aria-current]::before {
    outline: 2px solid var(--go-accent);
    outline-offset: 2px;
  }
  @media (forced-colors: active) {
    .steps .solved::before {
      border-width: 7px;
    }
  }

  table {
    border-collapse: collapse;
    font-size: 0.9375em;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
  th {
    color: var(--go-muted);
    font-weight: 500;
  }
  th[scope="row"] {
    text-align: left;
  }
  tr + tr {
    border-top: 1px solid var(--go-border);
  }
  td:last-child {
    font-weight: 700;
  }
  .back {
    justify-self: start;
  }

  /* On a phone the answer to a move takes the explanation's place, so that it and the buttons stay in sight. */
  @container (width < 620px) {
    .answered .about,
    .over .prompt,
    .lesson:not(.over) table {
      display: none;
    }
  }
  @container (width >= 620px) {
    ${beside}
  }
  @media (orientation: landscape) and (height < 520px) {
    @container (width >= 460px) {
      ${beside}
      .lesson {
        gap: 0.5em 1em;
      }
      .steps {
        grid-area: 1 / 1 / 2 / 3;
        margin-left: -12px;
      }
      header p {
        display: none;
      }
    }
  }
`;
