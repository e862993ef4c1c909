import { css } from "lit";

export const deskStyles = css`
  .desk {
    display: flex;
    flex-direction: column;
    border: 1px solid var(--go-border);
    border-radius: var(--go-radius);
    background: var(--go-surface);
    scrollbar-width: thin;
  }
  .desk :focus-visible {
    outline-offset: -3px;
  }
  .desk .primary:focus-visible {
    outline-offset: 2px;
  }
  .status {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    padding: 10px 14px;
    border-radius: inherit;
  }
  .words,
  .back {
    grid-area: 1 / 1;
  }
  .back + .words {
    visibility: hidden;
  }
  .answers.back {
    flex-wrap: nowrap;
    line-height: 1.15;
  }
  .words {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 2px;
    min-height: 44px;
  }
  .heading {
    font-size: 1.2em;
  }
  .finished .heading {
    font-size: 1.6em;
  }
  .terms,
  .notes {
    color: var(--go-muted);
    font-size: 0.9em;
    line-height: 1.35;
  }
  .terms {
    font-size: 0.8em;
  }

  .score {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.9em;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
  .score [scope="col"] {
    color: var(--go-muted);
    font-size: 0.85em;
    font-weight: 400;
  }
  .score [scope="row"] {
    position: relative;
    text-align: left;
  }
  .score :is(td, th) {
    padding: 1px 0;
  }
  .score tr + tr {
    border-top: 1px solid var(--go-border);
  }
  .score td:last-child,
  .lead {
    font-weight: 600;
  }
  .lead {
    font-size: 0.9em;
    text-align: right;
  }
  .answers {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
  }
  .answers > * {
    flex: 1 1 auto;
    padding-inline: 0.7em;
    font-size: 0.94em;
  }
  .answers > p {
    padding: 0;
  }
  .alert {
    display: grid;
    gap: 8px;
    padding: 8px 10px;
    border: 1px solid var(--go-accent);
    border-radius: var(--go-radius);
    background: color-mix(in srgb, var(--go-accent) 7%, var(--go-surface));
  }
  .alert.calm {
    border-color: transparent;
    background: color-mix(in srgb, var(--go-sunken) 60%, var(--go-surface));
  }
  .alert > p,
  .survey {
    font-size: 0.9em;
    font-variant-numeric: tabular-nums;
    line-height: 1.35;
  }
  .question {
    margin: 2px;
  }
  .survey {
    min-height: calc(2.7em + 14px);
  }
  .survey svg {
    display: block;
    width: 100%;
    height: 8px;
    margin-bottom: 6px;
    border-radius: 4px;
    background: var(--go-white-stone);
    box-shadow: 0 0 0 1px var(--go-border-strong);
    fill: var(--go-black-stone);
    forced-color-adjust: none;
  }
  .controls {
    padding: 4px;
    border-top: 1px solid var(--go-border);
  }
  .tools,
  .links {
    display: flex;
    justify-content: center;
    gap: 0 2px;
  }
  .tools button {
    flex: 1 1 auto;
    flex-direction: column;
    justify-content: start;
    gap: 3px;
    padding: 6px 2px;
    font-size: 0.8em;
    line-height: 1.15;
  }
  .tools button:not([aria-pressed="true"]) {
    border-color: transparent;
  }
  .tools svg {
    width: 21px;
    height: 21px;
    stroke-width: 1.7;
  }
  .tools.few button {
    flex-direction: row;
    justify-content: center;
    gap: 8px;
    font-size: 0.875em;
  }
  .links {
    flex-wrap: wrap;
  }
  .links button,
  .links ::slotted(*) {
    display: flex;
    align-items: center;
    min-height: 44px;
    padding: 0 0.6em;
    color: var(--go-muted) !important;
    font-size: 0.8em !important;
    font-weight: 400 !important;
    text-decoration: underline !important;
    text-underline-offset: 0.2em;
  }
`;
