import { css } from "lit";

export const journalStyles = css`
  .journal {
    display: flex;
    flex-direction: column;
    border-top: 1px solid var(--go-border);
  }
  .tabs {
    display: flex;
  }
  .tabs button {
    flex: 1;
    border: 0;
    border-radius: 0;
    box-shadow: inset 0 -1px var(--go-border);
    color: var(--go-muted);
    font-size: 0.875em;
  }
  .tabs [aria-pressed="true"] {
    box-shadow: inset 0 -2px var(--go-accent);
    color: var(--go-text);
  }
  .badge {
    padding: 0 0.5em;
    border-radius: 1em;
    background: var(--go-accent);
    color: var(--go-on-accent);
    font-size: 0.85em;
  }
  .record {
    display: grid;
    grid-template: "first previous list next last" / auto auto minmax(0, 1fr) auto auto;
    height: 100%;
  }
  .moves {
    position: relative;
    display: flex;
    grid-area: list;
    align-items: center;
    margin: 0;
    padding: 0 12px;
    overflow: auto hidden;
    list-style: none;
    scrollbar-width: none;
    mask: linear-gradient(90deg, #0000, #000 12px calc(100% - 12px), #0000);
  }
  .moves.empty {
    justify-content: center;
    overflow: hidden;
    color: var(--go-muted);
    font-size: 0.8em;
    line-height: 1.15;
    text-align: center;
  }
  .moves button {
    gap: 4px;
    width: 100%;
    padding: 0 8px;
    border: 0;
    border-radius: 6px;
    font-size: 0.84em;
    font-variant-numeric: tabular-nums;
    font-weight: 400;
    white-space: nowrap;
    transition: none;
  }
  .moves small {
    min-width: 1.8em;
    color: var(--go-muted);
    text-align: right;
  }
  .moves [aria-current="true"] {
    background: var(--go-sunken);
    font-weight: 600;
  }
  @media (pointer: fine) {
    .moves button {
      min-height: 30px;
    }
  }
  /* With room for several lines, the moves stand in rows above the arrows. */
  @container sheet (height >= 88px) {
    .record {
      grid-template: "list list list list" minmax(0, 1fr) "first previous next last" auto / 1fr 1fr 1fr 1fr;
    }
    .moves:not(.empty) {
      display: grid;
      grid-template-columns: repeat(var(--columns, 2), minmax(0, 1fr));
      align-content: start;
      padding: 6px 8px;
      overflow: hidden auto;
      scrollbar-width: thin;
      mask: linear-gradient(#0000, #000 8px calc(100% - 6px), #0000);
    }
    .moves button {
      justify-content: start;
      padding: 0 2px;
    }
  }
  @container sheet (width >= 325px) {
    .moves {
      --columns: 4;
    }
  }
  .lines {
    position: relative;
    height: 9em;
    padding: 6px 14px;
    overflow: hidden auto;
    font-size: 0.9em;
    scrollbar-width: thin;
  }
  .lines small {
    color: var(--go-muted);
  }
  form {
    display: flex;
    gap: 2px;
    padding: 4px;
  }
  input {
    flex: 1;
    min-width: 0;
    padding: 0 10px;
    border: 1px solid var(--go-border-strong);
    border-radius: var(--go-radius);
    background: none;
    color: inherit;
    font: inherit;
  }
  ::placeholder {
    color: var(--go-muted);
  }
`;
