import { css } from "lit";

export const viewerStyles = css`
  .board:has(~ .figures) {
    display: none;
  }
  /* While their code loads, the figures keep the board's place. */
  .figures:empty:not(:has(+ .error)) {
    aspect-ratio: 1;
  }
  .viewer {
    display: grid;
    grid-template-columns: 100%;
    gap: 4px;
    padding: 4px;
    font-size: 0.94em;
  }
  .viewer > :not(.steps, select) {
    margin: 0 8px 4px;
  }
  .steps {
    gap: 0;
    justify-content: center;
  }
  .steps input {
    flex: 1 56px;
    width: 0;
    height: 44px;
    margin: 0 4px;
    appearance: none;
    background: linear-gradient(var(--go-border-strong) 0 0) center / 100% 2px no-repeat;
    cursor: pointer;
  }
  input::-webkit-slider-thumb {
    appearance: none;
    width: 16px;
    height: 16px;
    border: 0;
    border-radius: 50%;
    background: var(--go-accent);
  }
  input::-moz-range-thumb {
    width: 16px;
    height: 16px;
    border: 0;
    border-radius: 50%;
    background: var(--go-accent);
  }
  @media (forced-colors: active) {
    .steps input {
      appearance: auto;
    }
  }
  .number {
    min-width: 2.6em;
    text-align: center;
    font-variant-numeric: tabular-nums;
  }
  .comment {
    max-height: 14em;
    overflow: auto;
    white-space: pre-wrap;
  }
  details:not(:first-child) {
    border-top: 1px solid var(--go-border);
  }
  .viewer > details:last-child {
    margin-bottom: 0;
  }
  summary {
    padding: 12px 0;
    font-family: var(--go-heading-font);
    cursor: pointer;
  }
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 2px 1em;
    margin: 0 0 10px;
  }
  dd {
    margin: 0;
  }
`;
