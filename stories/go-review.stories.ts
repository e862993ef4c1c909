import { engineContext } from "@hinoki-go/board-element";
import "@hinoki-go/board-element/go-review";
import type { Analysis, Engine, Mistake, Review } from "@hinoki-go/engine";
import { allPoints, type Game as GoGame } from "@hinoki-go/rules";
import { ContextProvider } from "@lit/context";
import type { Meta, StoryObj } from "@storybook/web-components-vite";
import { html } from "lit";
import { COACHING, GAME as COACHED_GAME } from "../packages/board-element/src/review/testing/coaching.js";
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

/** A candidate of every grade, the last of them barely read. */
function madeUpAnalysis(game: GoGame, include: string[]): Analysis {
  const free = ["C5", "C7", "D3", "F8", "H2", "B3"].filter((point) => !game.refusal(point));
  const sign = game.toPlay === "black" ? -1 : 1;
  const candidates = [...new Set([...free, ...include])].map((point, index) => ({
    point,
    winRate: 0.6,
    score: 3 + (sign * index * index) / 2,
    visits: [200, 90, 50, 20, 12][index] ?? 5,
    prior: 0.1,
    continuation: [point, "G2", "F2"],
  }));
  const ownership = Object.fromEntries(allPoints(game.position).map((at) => [at, at < "E" ? 0.8 : -0.6]));
  return { winRate: 0.6, score: 3, ownership, candidates };
}

/** The game with a stand-in for the engine, so that a state holds still. */
function staged(
  review: Engine["review"],
  act: (canvas: HTMLElement) => Promise<unknown>,
  properties: object = {},
): StoryObj {
  return {
    render() {
      const holder = document.createElement("div");
      const analyze: Engine["analyze"] = async (game, options) =>
        madeUpAnalysis(game as GoGame, options?.include ?? []);
      const engine = { review, analyze, coach: "color" in properties ? review : undefined };
      new ContextProvider(holder, {
        context: engineContext,
        initialValue: async () => engine as unknown as Engine,
      });
      holder.append(Object.assign(document.createElement("go-review"), { sgf: GAME }, properties));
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
export const Candidates = staged(reviewed, (canvas) => find(canvas, "[part=candidate]"), { move: 8 });
export const ACandidatesLine = staged(reviewed, (canvas) => press(canvas, "[part=candidate]"), { move: 8 });
export const Unaided = staged(reviewed, (canvas) => find(canvas, "[part=mistake]"), { unaided: true });
export const APosition = staged(reviewed, (canvas) => find(canvas, "[part=candidate]"), {
  sgf: "(;SZ[9]AB[ee][gc]AW[ge]PL[W]C[Where does White live?])",
});
export const Editing = staged(reviewed, async (canvas) => {
  await press(canvas, ".editing summary");
  await find(canvas, "[part=tools]");
});
export const UnsavedMoves = staged(reviewed, async (canvas) => {
  await choose(canvas, "C3");
  canvas.querySelector("go-review")!.askToLeave(() => undefined);
  await find(canvas, "dialog[open]");
});

const coached = (act: (canvas: HTMLElement) => Promise<unknown>): StoryObj =>
  staged(async () => COACHING, act, { sgf: COACHED_GAME, color: "black" });

export const OfOneColor = coached((canvas) => find(canvas, "[part=phases]"));
export const AReason = coached((canvas) => press(canvas, "[part=mistake]"));
export const ThePunishment = coached(async (canvas) => {
  await press(canvas, "[part=mistake]");
  await press(canvas, "[part=explanation] button + button");
});
export const TryToFindIt = coached((canvas) => press(canvas, "[part=find]"));
export const FoundIt = coached(async (canvas) => {
  await press(canvas, "[part=find]");
  await choose(canvas, "D7");
  await find(canvas, ".verdict.found");
});
export const PlayingOn = coached((canvas) => press(canvas, "[part=play-on]"));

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
export const BoardTooLarge: StoryObj = { args: { sgf: "(;SZ[25];B[aa])" } };
