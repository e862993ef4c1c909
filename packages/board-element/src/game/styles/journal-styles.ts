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
    --entry-width: 5em;
    --entry-height: 44px;
    display: flex;
    grid-area: list;
    align-items: center;
    contain: strict;
    padding: 0 12px;
    overflow: auto hidden;
    scrollbar-width: none;
    mask: linear-gradient(90deg, #0000, #000 12px calc(100% - 12px), #0000);
  }
  /* A block of twelve moves. Its size is known, so those out of sight need no layout. */
  .block {
    display: flex;
    flex: none;
    content-visibility: auto;
    contain-intrinsic-size: calc(12 * var(--entry-width)) var(--entry-height);
  }
  .block > * {
    width: var(--entry-width);
    height: var(--entry-height);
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
    display: flex;
    gap: 4px;
    width: 100%;
    min-height: var(--entry-height);
    padding: 0 2px;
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
    .moves {
      --entry-height: 30px;
    }
  }
  /* With room for several lines, the moves stand in rows above the arrows. */
  @container sheet (height >= 88px) {
    .record {
      grid-template: "list list list list" minmax(0, 1fr) "first previous next last" auto / 1fr 1fr 1fr 1fr;
    }
    .moves:not(.empty) {
      --entry-width: calc(100% / var(--columns, 2) - 0.1px);
      display: block;
      padding: 6px 8px;
      overflow: hidden auto;
      scrollbar-width: thin;
      mask: linear-gradient(#0000, #000 8px calc(100% - 6px), #0000);
    }
    .block {
      flex-wrap: wrap;
      contain-intrinsic-size: none calc(12 / var(--columns, 2) * var(--entry-height));
    }
    .moves button {
      justify-content: start;
    }
  }
  @container sheet (width >= 325px) {
    .moves {
      --columns: 4;
    }
  }
  .lines {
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
