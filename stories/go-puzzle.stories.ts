import "@hinoki-go/board-element/go-puzzle";
import type { Meta, StoryObj } from "@storybook/web-components-vite";
import { html, nothing } from "lit";
import { choose, find, press } from "./visitor.js";

export default {
  title: "go-puzzle",
  component: "go-puzzle",
  render: ({ daily, date, puzzle, sgf }) =>
    html`<go-puzzle
      ?daily=${daily}
      date=${date ?? nothing}
      puzzle=${puzzle ?? nothing}
      sgf=${sgf ?? nothing}
    ></go-puzzle>`,
} satisfies Meta;

const THREE = "SZ[9]AB[ab][bb][cb][db][da]AW[ac][bc][cc][dc][ec][eb][ea]";
const RECTANGLE = "SZ[9]AW[ac][bc][cc][dc][db][da]AB[ad][bd][cd][dd][ed][ec][eb][ea]";
const AUTHORS = `(;${THREE}C[Black has room for two eyes, but only just.](;B[ba]C[One stone, two eyes. RIGHT])(;B[aa];W[ba]C[Only one eye is left.]))`;

/** Waits for the board, and then plays a point or presses a button. */
function after(sgf: string, action: { point: string } | "reveal"): StoryObj {
  return {
    args: { sgf },
    async play({ canvasElement }) {
      await find(canvasElement, "go-board");
      await (action === "reveal" ? press(canvasElement, "button") : choose(canvasElement, action.point));
      await find(canvasElement, ".remark strong", ({ textContent }) => textContent);
    },
  };
}

export const Daily: StoryObj = { args: { daily: true } };
export const OfADate: StoryObj = { args: { daily: true, date: "2027-01-03" } };
export const ById: StoryObj = { args: { puzzle: "3-40" } };
export const AuthorsOwn: StoryObj = { args: { sgf: AUTHORS } };
export const Collection: StoryObj = { args: { sgf: `${AUTHORS}(;${RECTANGLE})` } };
export const Answered = after(`(;${RECTANGLE})`, { point: "B8" });
export const Solved = after(`(;${THREE})`, { point: "B9" });
export const Refuted = after(`(;${RECTANGLE})`, { point: "A9" });
export const OnlyAKo = after(`(;${RECTANGLE})`, { point: "B9" });
export const SolutionShown = after(`(;${RECTANGLE})`, "reveal");
export const NoPuzzle: StoryObj = { args: { sgf: "(;SZ[9];B[ee];W[cc])" } };
