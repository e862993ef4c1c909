import { engineContext } from "@hinoki-go/board-element";
import "@hinoki-go/board-element/go-review";
import type { Engine, Mistake, Review } from "@hinoki-go/engine";
import { ContextProvider } from "@lit/context";
import type { Meta, StoryObj } from "@storybook/web-components-vite";
import { html } from "lit";
import { choose, find, press } from "./visitor.js";

const GAME = `(;SZ[9]KM[7.5]PB[Black]PW[White];B[ee];W[ge];B[gd];W[fd];B[fe];W[gc];B[hd];W[gf];B[ab];W[hc];B[fc];W[ed]
;B[dd];W[ec];B[dc];W[fb];B[fg];W[he];B[gg];W[hg];B[hh];W[db];B[cb];W[ia];B[ig];W[hf])`;

export default {
  title: "go-review",
  component: "go-review",
  render: ({ sgf }) => html`<go-review .sgf=${sgf}></go-review>`,
} satisfies Meta;

const winRate = Array.from(
  { length: 27 },
  (_, move) => (move < 9 ? 0.5 : move < 24 ? 0.15 : 0.8) + Math.sin(move) / 20,
);
const mistakes: Mistake[] = [
  {
    move: 24,
    color: "white",
    played: "J9",
    better: "J3",
    cost: 0.65,
    points: 14,
    continuation: ["J3", "J2"],
  },
  {
    move: 9,
    color: "black",
    played: "A8",
    better: "H7",
    cost: 0.35,
    points: 9,
    continuation: ["H7", "F7", "H4"],
  },
];
const MADE_UP: Review = {
  winRate,
  score: winRate.map((chance) => 40 * chance - 20),
  mistakes,
  scoreMistakes: mistakes,
};

/** The game with a stand-in for the engine, so that a state holds still. */
function staged(review: Engine["review"], act: (canvas: HTMLElement) => Promise<unknown>): StoryObj {
  return {
    render() {
      const holder = document.createElement("div");
      const engine = { review, estimate: async () => ({ winRate: 0.6, score: 3, ownership: {} }) };
      new ContextProvider(holder, {
        context: engineContext,
        initialValue: async () => engine as unknown as Engine,
      });
      holder.append(Object.assign(document.createElement("go-review"), { sgf: GAME }));
      return holder;
    },
    play: async ({ canvasElement }) => void (await act(canvasElement)),
  };
}

const reviewed = async (): Promise<Review> => MADE_UP;

export const Reviewed = staged(reviewed, (canvas) => find(canvas, "[part=mistake]"));
export const AMistake = staged(reviewed, (canvas) => press(canvas, "[part=mistake]"));
export const ScoreView = staged(reviewed, (canvas) => press(canvas, ".views button + button"));
export const TryingAMove = staged(reviewed, (canvas) => choose(canvas, "C3"));
export const EngineFailed = staged(
  () => Promise.reject(new Error("Out of memory.")),
  (canvas) => find(canvas, ".error"),
);

/** It thinks for a few seconds, and then names the mistakes. */
export const Game: StoryObj = { args: { sgf: GAME } };
export const WaitingForAFile: StoryObj = {};
export const Collection: StoryObj = { args: { sgf: `${GAME}(;SZ[9]GN[A short one];B[ee];W[aa])` } };
export const OneSided: StoryObj = { args: { sgf: GAME.replace("KM[7.5]", "KM[60.5]") } };
export const BrokenFile: StoryObj = { args: { sgf: "(;SZ[9];B[ee" } };
export const NoMoves: StoryObj = { args: { sgf: "(;SZ[9])" } };
export const BoardTooLarge: StoryObj = { args: { sgf: "(;SZ[25];B[aa])" } };
