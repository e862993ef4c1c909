import { css } from "lit";

export const figureDialogStyles = css`
  :host {
    display: contents;
  }
  dialog {
    width: min(100vw - 24px, 58em);
    max-width: none;
    padding: 20px;
    border: 1px solid var(--go-border);
    border-radius: var(--go-radius);
    background: var(--go-surface);
    box-shadow: var(--go-shadow);
  }
  dialog[open] {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 16px 20px;
  }
  dialog::backdrop {
    background: #0b0d1880;
  }
  h2 {
    grid-column: 1 / -1;
    margin: 0;
    font: 600 1.3em/1.2 var(--go-heading-font);
  }
  .preview {
    display: grid;
    height: 28dvh;
    overflow: auto;
    border: 1px solid var(--go-border);
    border-radius: var(--go-radius);
    background: var(--go-sunken);
  }
  .preview svg {
    width: 100%;
    height: auto;
    margin: auto;
    forced-color-adjust: none;
  }
  .preview.single svg {
    height: 100%;
    min-height: 0;
  }
  .preview .message {
    margin: auto 16px;
  }
  .choices {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-content: start;
    gap: 10px;
  }
  .choices > :not(.half) {
    grid-column: 1 / -1;
  }
  label {
    display: grid;
    gap: 2px;
  }
  label.switch {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: 44px;
  }
  [type="checkbox"] {
    flex: none;
    width: 20px;
    height: 20px;
    margin: 0;
    accent-color: var(--go-accent);
  }
  select,
  input:not([type="checkbox"]) {
    width: 100%;
    min-height: 44px;
    padding: 0 0.6em;
    border: 1px solid var(--go-border-strong);
    border-radius: var(--go-radius);
    background: var(--go-surface);
    color: inherit;
    font: inherit;
  }
  label.half > select {
    padding: 0 0.2em;
  }
  button.half {
    padding: 0 0.3em;
  }
  @media (min-width: 44em) {
    dialog[open] {
      grid-template-columns: minmax(0, 1fr) 21em;
    }
    .preview {
      height: min(70dvh, 34em);
    }
  }
`;
