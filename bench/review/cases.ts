// The games of the review benchmark, with the judge's verdicts.
import { allPoints, parsePoint, type Game } from "@hinoki-go/rules";
import { gameFromSgf, gameToRecord, writeSgf } from "@hinoki-go/rules/sgf";
import { realGames } from "../real-games.js";
import type { Judge, Verdict } from "./judge.js";

/** The trainer sets every fiftieth game of each file aside. */
const SET_ASIDE_EVERY = 50;
/** How much of the mover's chance a planted move must lose, by the judge. */
const BLUNDER_COST = 0.3;
/** The moves that the judge plays for both sides after a blunder, because the record's own no longer fit. */
const MOVES_AFTER_BLUNDER = 12;

export interface Case {
  sgf: string;
  /** One for each position of a real game. */
  verdicts?: Verdict[];
  /** The number of the planted move. */
  blunder?: number;
}

export function unseenGames(file: string, count: number): Game[] {
  const lines = realGames(count * SET_ASIDE_EVERY * 8, file).filter(
    (_, index) => index % SET_ASIDE_EVERY === 0,
  );
  // The judge takes komi in half points only.
  const usable = (game: Game): boolean => game.moveNumber >= 30 && Number.isInteger(game.komi * 2);
  return lines.map((line) => gameFromSgf(line)).filter(usable);
}

const caseOf = (game: Game): Case => ({ sgf: writeSgf([gameToRecord(game)]) });

export async function judgedCase(judge: Judge, game: Game): Promise<Case> {
  return { ...caseOf(game), verdicts: await judge.judge(game, [...Array(game.moveNumber + 1).keys()]) };
}

/** The game up to its middle, then a move near the edge that throws it away. Nothing, if it was decided by then. */
export async function plantedCase(judge: Judge, whole: Game, seed: number): Promise<Case | undefined> {
  let game = whole;
  const turn = Math.floor(Math.min(whole.moveNumber, 160) * (0.3 + (seed % 5) / 12));
  while (game.previous && game.moveNumber > turn) game = game.previous;
  const { position, toPlay } = game;
  const chance = ({ winRate }: Verdict): number => (toPlay === "black" ? winRate : 1 - winRate);
  const before = chance((await judge.judge(game))[0]);
  if (before < 0.35 || before > 0.9) return undefined;
  const nearEdge = allPoints(position).filter((point) => {
    const { x, y } = parsePoint(point, position);
    return Math.min(x, y, position.width - 1 - x, position.height - 1 - y) <= 1 && !game.refusal(point);
  });
  game = game.play(nearEdge[(seed * 37) % nearEdge.length]);
  let [verdict] = await judge.judge(game);
  if (before - chance(verdict) < BLUNDER_COST) return undefined;
  for (let played = 0; played < MOVES_AFTER_BLUNDER; played++) {
    game = game.force(verdict.best);
    [verdict] = await judge.judge(game);
  }
  return { ...caseOf(game), blunder: turn + 1 };
}
