import { css } from "lit";

export const puzzleToolsStyles = css`
  details {
    font-size: 0.94rem;
  }
  details[open] {
    padding-bottom: 10px;
    border-bottom: 1px solid var(--go-border);
  }
  summary {
    padding: 12px 4px;
    font-family: var(--go-heading-font);
    cursor: pointer;
  }
  .stack {
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
  p.muted {
    padding: 0 4px;
    font-size: 0.9em;
  }
  .row {
    gap: 6px;
  }
  .row > *,
  ::slotted(*) {
    flex: auto;
  }
  .row button {
    padding: 0 0.5em;
  }
  ul {
    max-height: 154px;
    margin: 0;
    padding: 0;
    overflow: auto;
    border-radius: var(--go-radius);
    background: var(--go-sunken);
    scrollbar-width: thin;
  }
  ul.findings {
    max-height: 260px;
  }
  li button {
    justify-content: start;
    width: 100%;
    padding: 6px 0.6em;
    outline-offset: -3px;
    font-weight: 400;
    text-align: left;
  }
  li button[aria-current="true"] {
    border-color: var(--go-accent);
  }
  .findings svg {
    margin-left: auto;
    color: var(--go-accent);
  }
  li small {
    margin-left: auto;
    text-align: right;
  }
  .right > svg {
    color: var(--go-good);
  }
  .wrong > svg {
    color: var(--go-danger);
  }
  dialog {
    --go-puzzle-height: calc(100svh - 120px);
    width: min(100vw - 12px, 56em);
    max-width: none;
    max-height: calc(100svh - 12px);
    padding: 4px clamp(6px, 2vw, 20px) clamp(6px, 2vw, 20px);
    border: 1px solid var(--go-border);
    border-radius: var(--go-radius);
    background: var(--go-background);
    box-shadow: var(--go-shadow);
  }
  dialog::backdrop {
    background: #0b0d1880;
  }
  dialog > button {
    display: flex;
    margin-left: auto;
  }
`;
