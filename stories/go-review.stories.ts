import "@hinoki-go/board-element/go-review";
import type { Meta, StoryObj } from "@storybook/web-components-vite";
import { html } from "lit";

const GAME = `(;SZ[9]KM[7.5]PB[Black]PW[White];B[ee];W[ge];B[gd];W[fd];B[fe];W[gc];B[hd];W[gf];B[ab];W[hc];B[fc];W[ed]
;B[dd];W[ec];B[dc];W[fb];B[fg];W[he];B[gg];W[hg];B[hh];W[db];B[cb];W[ia];B[ig];W[hf])`;

export default {
  title: "go-review",
  component: "go-review",
  render: ({ sgf }) => html`<go-review .sgf=${sgf}></go-review>`,
} satisfies Meta;

/** It thinks for a few seconds, and then names the mistakes. */
export const Game: StoryObj = { args: { sgf: GAME } };
export const WaitingForAFile: StoryObj = {};
export const Collection: StoryObj = { args: { sgf: `${GAME}(;SZ[9]GN[A short one];B[ee];W[aa])` } };
export const OneSided: StoryObj = { args: { sgf: GAME.replace("KM[7.5]", "KM[60.5]") } };
export const BrokenFile: StoryObj = { args: { sgf: "(;SZ[9];B[ee" } };
export const NoMoves: StoryObj = { args: { sgf: "(;SZ[9])" } };
export const BoardTooLarge: StoryObj = { args: { sgf: "(;SZ[25];B[aa])" } };
