// The games of the review benchmark, with the judge's verdicts.
import { createEngine } from "@hinoki-go/engine";
import { allPoints, Game, parsePoint } from "@hinoki-go/rules";
import { gameFromSgf, gameToRecord, writeSgf } from "@hinoki-go/rules/sgf";
import { realGames } from "../real-games.js";
import type { Judge, Verdict } from "./judge.js";

/** The trainer sets every fiftieth game of each file aside. */
const SET_ASIDE_EVERY = 50;
const KEPT_FOR_TUNING = 60;
export const WEAK_GAMES = "19-weak";
const WEAK_GAME_MOVES = 160;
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

/** The review's settings are chosen on the first games of each source, and measured on those that follow. */
export async function* unseenGames(source: string, isForTuning: boolean): AsyncGenerator<Game> {
  const from = isForTuning ? 0 : KEPT_FOR_TUNING;
  if (source === WEAK_GAMES) for (let seed = from; ; seed++) yield await weakGame(seed);
  const lines = realGames(20_000, source).filter((line, index) => line && index % SET_ASIDE_EVERY === 0);
  for (const line of lines.slice(from)) {
    const game = gameFromSgf(line);
    // The judge takes komi in half points only.
    if (game.moveNumber >= 30 && Number.isInteger(game.komi * 2)) yield game;
  }
}

/** The shared data has no weak players on 19×19, so Easy and Medium stand in for them, each against itself. */
async function weakGame(seed: number): Promise<Game> {
  const engine = await createEngine();
  let game = Game.start({ size: 19 });
  while (game.moveNumber < WEAK_GAME_MOVES) {
    const level = seed % 2 ? "easy" : "medium";
    const options = { level, playouts: 20, resign: false, seed: 1000 * seed + game.moveNumber } as const;
    game = game.play((await engine.move(game, options)).point);
  }
  engine.dispose();
  return game;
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
