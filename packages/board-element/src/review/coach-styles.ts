import { css } from "lit";

export const coachStyles = css`
  .coach {
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5em;
    padding: 0.6em 0.75em;
    border: 1px solid var(--go-border);
    border-radius: var(--go-radius);
    outline: none;

    b {
      font-weight: 600;
    }
    .line {
      margin: 0;
    }
    .row button {
      flex: auto;
    }
  }
  [part="explanation"] {
    font-size: 0.9375em;
  }
  .verdict {
    min-height: 3em;

    &.found {
      color: var(--go-good);
      font-weight: 600;
    }
    &.wrong,
    &.same,
    &.failed {
      color: var(--go-danger);
    }
  }
  .level {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5em;
  }
  .choice {
    display: flex;
    align-items: center;
    gap: 3px;
    font-size: 0.875em;

    span {
      margin-right: 0.4em;
    }
    button {
      flex: 1;
      padding: 0 0.4em;
    }
  }
  .phases {
    border-spacing: 0 0.2em;
    font-size: 0.875em;
    line-height: 1.25;

    th {
      padding: 0 0.6em 0 0;
      font-weight: 400;
      text-align: left;
    }
    [scope="col"] {
      font-weight: 600;
    }
    th span {
      font-size: 0.875em;
      white-space: nowrap;
    }
    td {
      width: 24%;
      padding: 0 0.4em 0 0;
    }
    td:only-of-type {
      width: 38%;
    }
    div {
      display: grid;
      grid-template-columns: 3ch minmax(0, 1fr);
      align-items: center;
      gap: 0.4em;
      font-variant-numeric: tabular-nums;
      text-align: right;
    }
    svg {
      width: 100%;
      height: 0.7em;
      fill: #e8720c;
    }
  }
`;
