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
  .editor > *,
  ::slotted(*) {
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
    :host([editable]) .board {
      position: sticky;
      top: 8px;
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
`;
