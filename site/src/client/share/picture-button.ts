import type { GoBoard } from "@hinoki-go/board-element";
import { html, type TemplateResult } from "lit";
import { shareText } from "../../language/en/share.js";
import { translate } from "../language.js";

/** Opens the dialog that saves what a board shows as SVG or PNG. The dialog is loaded on the first press. */
export function pictureButton(board: GoBoard, onUnreachable: () => void): TemplateResult {
  const open = async ({ currentTarget }: Event): Promise<void> => {
    const dialog = (currentTarget as Element).parentElement!.querySelector("go-figure-dialog")!;
    await import("@hinoki-go/board-element/go-figure-dialog");
    if (board.cursor) await dialog.open(board.cursor, { figure: board.figure, view: board.view });
  };
  return html`<div class="picture">
    <button @click=${(event: Event) => open(event).catch(onUnreachable)}>
      ${translate(shareText).savePicture}
    </button>
    <go-figure-dialog></go-figure-dialog>
  </div>`;
}
