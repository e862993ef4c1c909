// The amateurs' games of the coach's benchmark, and what the judge says of them whatever the review does.
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import type { Color, Game } from "@hinoki-go/rules";
import { gameFromSgf } from "@hinoki-go/rules/sgf";
import { dataPath } from "../real-games.js";
import type { Glances } from "./glances.js";

const EVERY = 9;
const SAMPLED_POSITIONS = 10;
/** So many moves that the quick network suspects most are put to the judge. */
const SUSPECTS = 6;

export interface AmateurGame {
  sgf: string;
  /** The game after each number of moves. */
  turns: Game[];
  /** Every second game is reviewed for one color, as after one's own game. */
  color: Color | undefined;
  kyu: Record<Color, number>;
}

/** The file's first half is for training the network and for choosing the review's settings. */
export function amateurGames(isForTuning: boolean): AmateurGame[] {
  const lines = gunzipSync(readFileSync(dataPath("amateur/19.sgf.gz")))
    .toString()
    .trim()
    .split("\n");
  const half = isForTuning ? lines.slice(0, lines.length / 2) : lines.slice(lines.length / 2);
  const chosen = half.filter((_, index) => index % EVERY === 0);
  return chosen.map((sgf, index) => {
    const turns = [gameFromSgf(sgf)];
    while (turns[0].previous) turns.unshift(turns[0].previous);
    const kyu = (name: string): number => Number(new RegExp(`${name}\\[(\\d+)k`).exec(sgf)?.[1] ?? 0);
    return {
      sgf,
      turns,
      color: index % 2 ? "black" : undefined,
      kyu: { black: kyu("BR"), white: kyu("WR") },
    };
  });
}

/** Evenly spread, with either side to play. */
export function sampledTurns({ turns }: AmateurGame): number[] {
  return Array.from({ length: SAMPLED_POSITIONS }, (_, index) =>
    Math.floor(((index + 0.5) * turns.length) / SAMPLED_POSITIONS),
  );
}

/** What the last move of `after` cost the side that made it. */
export async function lossOf(judge: Glances, after: Game): Promise<{ cost: number; points: number }> {
  const [from, to] = [await judge.at(after.previous!), await judge.at(after)];
  const sign = after.lastMove!.color === "black" ? 1 : -1;
  return { cost: sign * (from.winRate - to.winRate), points: sign * (from.score - to.score) };
}

/** The numbers of the moves that may be the judge's worst. It is too slow to look at them all. */
export async function suspectedMoves(screen: Glances, { turns, color }: AmateurGame): Promise<number[]> {
  const losses = [];
  for (const after of turns.slice(1)) {
    if (color && after.lastMove!.color !== color) continue;
    const { cost, points } = await lossOf(screen, after);
    losses.push({ move: after.moveNumber, weight: cost + points / 500 });
  }
  return losses
    .sort((a, b) => b.weight - a.weight)
    .slice(0, SUSPECTS)
    .map(({ move }) => move);
}
