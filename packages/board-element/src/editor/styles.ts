import { css } from "lit";

/** For the views of a `RecordEditor`, wherever its host puts them. */
export const editorStyles = css`
  .tools {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    gap: 2px;
  }
  .tools button {
    flex-direction: column;
    gap: 2px;
    padding: 5px 0 3px;
    color: var(--go-muted);
    font-size: 0.75em;
    line-height: 1.2;
  }
  .tools button[aria-pressed="true"] {
    border-color: var(--go-accent);
    background: var(--go-sunken);
    box-shadow: none;
    color: var(--go-text);
  }
  .tools svg.icon {
    width: 20px;
    height: 20px;
    color: var(--go-text);
  }
  .stone {
    flex: none;
    width: 20px;
    height: 20px;
    border: 1px solid var(--go-border-strong);
    border-radius: 50%;
    background: radial-gradient(circle at 35% 30%, #fff4, #fff0 55%) var(--go-black-stone);
    forced-color-adjust: none;
  }
  .stone.white {
    background: radial-gradient(circle at 35% 30%, #0000 40%, #0002) var(--go-white-stone);
  }
  .pair {
    display: flex;
  }
  .pair .black {
    margin-left: -9px;
  }
  .edit-row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
  }
  .edit-row button:not(.icon) {
    padding: 0 0.6em;
  }
  .edit-row .gap {
    flex: 1;
    text-align: center;
    font-variant-numeric: tabular-nums;
  }
  @media (hover: hover) {
    :is(.tools, .edit-row) .quiet:hover {
      background: var(--go-sunken);
    }
  }
  .tree {
    min-height: 144px;
    overflow: auto;
    contain: strict;
    border-radius: var(--go-radius);
    background: var(--go-sunken);
    scrollbar-width: thin;
    user-select: none;
    -webkit-user-select: none;
    -webkit-tap-highlight-color: transparent;
  }
  .tree svg {
    display: block;
    box-sizing: content-box;
    padding: 6px;
    fill: none;
    stroke: var(--go-border-strong);
    text-anchor: middle;
    forced-color-adjust: none;
  }
  .tree .followed {
    stroke: var(--go-accent);
    stroke-width: 2.5;
  }
  .tree g {
    fill: var(--go-surface);
    color: var(--go-black-stone);
    cursor: pointer;
  }
  .tree .white {
    fill: var(--go-white-stone);
  }
  .tree .black {
    fill: var(--go-black-stone);
    color: var(--go-white-stone);
  }
  .tree rect {
    fill: transparent;
    stroke: none;
  }
  .tree [aria-selected="true"] rect {
    fill: var(--go-accent);
  }
  .tree text {
    fill: currentColor;
    stroke: none;
    font-weight: 600;
  }
  .tree .noted {
    fill: var(--go-focus);
    stroke: var(--go-sunken);
    stroke-width: 1.5;
  }
  .comment-field,
  .field > * {
    display: block;
    width: 100%;
    min-height: 44px;
    margin: 0;
    padding: 0.5em 0.6em;
    border: 1px solid var(--go-border-strong);
    border-radius: calc(var(--go-radius) * 0.7);
    background: var(--go-surface);
    color: var(--go-text);
    /* Phones zoom in on a field whose text is smaller. */
    font: 16px/1.4 var(--go-font);
    resize: vertical;
  }
  ::placeholder {
    color: var(--go-muted);
  }
  .field {
    grid-column: span 3;
    min-width: 0;
    color: var(--go-muted);
    font-size: 0.85em;
  }
  .field.beside {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    gap: 1em;
    padding: 4px 0 0 8px;
    white-space: nowrap;
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(6, 1fr);
    align-items: end;
    gap: 6px 8px;
    padding-bottom: 10px;
  }
  .field:is(.PB, .PW, .PC) {
    grid-column: span 4;
  }
  .field:is(.BR, .WR, .RO, .SZ, .HA, .KM) {
    grid-column: span 2;
  }
  .field:is(.RU, .GC) {
    grid-column: span 6;
  }
`;

/** For a `FileDialog`. */
export const dialogStyles = css`
  dialog {
    width: min(100vw - 24px, 26em);
    padding: 20px 20px 10px;
    border: 1px solid var(--go-border);
    border-radius: var(--go-radius);
    background: var(--go-surface);
    color: var(--go-text);
    box-shadow: var(--go-shadow);
  }
  dialog[open] {
    display: flex;
    flex-direction: column;
    gap: 10px;
  }
  dialog::backdrop {
    background: #0b0d1880;
  }
  dialog .field > * {
    margin-top: 6px;
  }
  dialog h2 {
    margin: 0 0 4px;
    font: 600 1.3em/1.2 var(--go-heading-font);
  }
  dialog label:has([type="file"]:focus-visible) {
    outline: 3px solid var(--go-focus);
    outline-offset: 2px;
  }
`;
