import "@hinoki-go/board-element/go-puzzle-tools";
import { engineContext } from "@hinoki-go/board-element";
import { createEngine } from "@hinoki-go/engine";
import { ContextProvider } from "@lit/context";
import type { Meta, StoryObj } from "@storybook/web-components-vite";
import { html } from "lit";
import { find, press } from "./visitor.js";

export default { title: "go-puzzle-tools", component: "go-puzzle-tools" } satisfies Meta;

const STONES = "SZ[7]AB[ab][bb][cb][db][da]AW[ac][bc][cc][dc][ec][eb][ea]";

/** `play` gets the board, in which the tools are the first element. */
const tools = (lines: string, play: (board: HTMLElement) => Promise<unknown>): StoryObj => ({
  render: () =>
    html`<go-board editable coordinates sgf="(;${STONES}${lines})"
      ><go-puzzle-tools open></go-puzzle-tools
    ></go-board>`,
  async play({ canvasElement }) {
    const board = canvasElement.querySelector("go-board")!;
    await board.updateComplete;
    await play(board);
  },
});

export const Lines = tools("(;B[ba]C[RIGHT])(;B[aa];W[ba]WV[])(;B[ca])", (board) =>
  press(board, "[part=line]"),
);

export const NothingToMark = tools("", async (board) => {
  await press(board, "[part=verdicts] button");
  await find(board, "[role=alert]");
});

export const Checked = tools(";B[aa]", async (board) => {
  const engine = await createEngine();
  // The tools ask for their engine when they are connected.
  new ContextProvider(board, { context: engineContext, initialValue: () => Promise.resolve(engine) });
  board.append(...board.children);
  await press(board, "[part=check]");
  await find(board, "[part=finding]");
  engine.dispose();
});

export const Trial = tools(";B[ba]", async (board) => {
  await press(board, "[part=try]");
  await find(board, "dialog[open] go-puzzle", ({ shadowRoot }) => shadowRoot?.querySelector("go-board"));
});
