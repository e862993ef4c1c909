import "@hinoki-go/board-element/go-figure-dialog";
import { Cursor } from "@hinoki-go/rules/record";
import { readSgfText } from "@hinoki-go/rules/sgf";
import type { Meta, StoryObj } from "@storybook/web-components-vite";
import { html } from "lit";
import { TWO_FIGURES } from "./records.js";

export default {
  title: "go-figure-dialog",
  component: "go-figure-dialog",
  render: () => html`<go-figure-dialog></go-figure-dialog>`,
} satisfies Meta;

/** Opens the dialog at the last move, and fills in its fields by their names. */
const opened = (fields: Record<string, string> = {}): StoryObj => ({
  async play({ canvasElement }) {
    const dialog = canvasElement.querySelector("go-figure-dialog")!;
    await dialog.open(Cursor.open(readSgfText(TWO_FIGURES)[0]!).step(Infinity));
    for (const [name, value] of Object.entries(fields)) {
      const field = dialog.shadowRoot!.querySelector<HTMLInputElement>(`[name=${name}]`)!;
      field.value = value;
      for (const type of ["input", "change"]) field.dispatchEvent(new Event(type));
      await dialog.updateComplete;
    }
  },
});

export const Position = opened();

export const NumberedMoves = opened({ extent: "stretch", style: "print" });

export const NoSuchMove = opened({ extent: "stretch", from: "80", to: "90" });
