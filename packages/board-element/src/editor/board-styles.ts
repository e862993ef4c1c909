import { css } from "lit";

/** The panel stands under the board, or beside it where there is room. */
export const boardEditorStyles = css`
  :host([editable]) {
    width: 100%;
    container-type: inline-size;
  }
  :host([editable]) .frame {
    --tallest: var(--go-editor-height, min(90svh, 760px));
    display: grid;
    grid-template-columns: minmax(0, max(var(--tallest), 320px));
    align-items: start;
    justify-content: center;
    gap: 0 20px;
  }
  .editor {
    display: flex;
    flex-direction: column;
    gap: 6px;
    padding: 4px 8px 8px;
    font-size: 0.94em;
  }
  .editor > * {
    flex: none;
  }
  .editor > .tree {
    flex: 1;
  }
  .editor > .tools {
    padding: 6px 0;
    border: solid var(--go-border);
    border-width: 1px 0;
  }
  .editor > .edit-row {
    margin: -2px -4px;
  }
  .folds summary {
    padding: 12px 4px;
  }
  .folds dl {
    padding: 0 4px;
  }
  .files {
    display: flex;
    gap: 6px;
  }
  .files button {
    flex: auto;
    padding: 0 0.5em;
  }
  @container (min-width: 640px) {
    :host([editable]) .frame {
      grid-template-columns: minmax(0, var(--tallest)) clamp(310px, 32cqw, 400px);
    }
    .board ~ .panel.editor {
      align-self: stretch;
      margin: 0;
    }
  }
  @media (hover: none) and (pointer: coarse) {
    .shortcuts {
      display: none;
    }
  }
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
  dialog h2 {
    margin: 0 0 4px;
    font: 600 1.3em/1.2 var(--go-heading-font);
  }
  dialog label:has([type="file"]:focus-visible) {
    outline: 3px solid var(--go-focus);
    outline-offset: 2px;
  }
`;
