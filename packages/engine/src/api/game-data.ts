import { type Game, handicapCompensation, isPoint, parsePoint, type Point } from "@hinoki-go/rules";
import { firstStep, gameFromRecord, readSgfText, SgfError } from "@hinoki-go/rules/sgf";
import { BLACK, cellAt, MAX_SIZE, MIN_SIZE, PASS, WHITE } from "../board/grid.js";
import type { Avoided, GameData } from "../search/situation.js";
import { EngineError } from "./error.js";
import { describe } from "./options.js";
import type { AvoidedMoves } from "./types.js";

export const MOST_KOMI = 1000;
export const SIDES = { black: BLACK, white: WHITE };

/** The game itself, or the end of the main line of an SGF text, if the engine can take it. */
export function readGame(input: Game | string): Game {
  const game = typeof input === "string" ? readRecord(input) : input;
  // Not instanceof: a page may hold two copies of the rules package.
  if (typeof game?.barredPoints !== "function") {
    throw new EngineError("record", `Expected a Game or the text of an SGF record, not ${describe(input)}.`);
  }
  const { width, height } = game.position;
  if (Math.min(width, height) < MIN_SIZE || Math.max(width, height) > MAX_SIZE) {
    const limits = `${MIN_SIZE} to ${MAX_SIZE} lines each way`;
    throw new EngineError("size", `The engine takes a board size of ${limits}, not ${width}×${height}.`);
  }
  if (!(Math.abs(game.komi) <= MOST_KOMI)) {
    throw new EngineError(
      "komi",
      `The engine takes a komi from -${MOST_KOMI} to ${MOST_KOMI}, not ${game.komi}.`,
    );
  }
  return game;
}

function readRecord(text: string): Game {
  try {
    const [root] = readSgfText(text);
    // A viewer may show such a record with no komi, but every judgement of it would be wrong.
    const komi = firstStep(root).warnings.find(({ code }) => code === "bad-komi");
    if (komi) throw new EngineError("komi", `The record's komi, ${komi.detail}, is not a number.`);
    return gameFromRecord(root);
  } catch (cause) {
    if (!(cause instanceof SgfError)) throw cause;
    const code = cause.code === "bad-size" ? "size" : "record";
    throw new EngineError(code, `The record cannot be read. ${cause.message}`, { cause });
  }
}

function cellOfPoint(point: Point | "pass", { position }: Game): number {
  if (point === "pass") return PASS;
  const { x, y } = parsePoint(point, position);
  return cellAt(x, y);
}

function cellOfOption(point: Point | "pass", game: Game): number {
  if (point === "pass" || isPoint(point, game.position)) return cellOfPoint(point, game);
  throw new EngineError("option", `${describe(point)} is no point of this board.`);
}

export function toIncluded(points: (Point | "pass")[], game: Game): number[] {
  const cells = points.map((point) => {
    const cell = cellOfOption(point, game);
    const refusal = game.refusal(point);
    if (refusal) throw new EngineError("option", `"include" names ${point}, which is illegal: ${refusal}.`);
    return cell;
  });
  return [...new Set(cells)];
}

export function toAvoided(avoid: AvoidedMoves[] | undefined, game: Game): Avoided[] | undefined {
  if (!avoid?.length) return undefined;
  return avoid.map(({ color, points, untilDepth }) => ({
    side: SIDES[color],
    cells: points.map((point) => cellOfOption(point, game)),
    untilDepth,
  }));
}

export function toGameData(game: Game): GameData {
  const { width, height } = game.position;
  const cellOf = (point: Point): number => cellOfPoint(point, game);
  let first = game;
  while (first.previous) first = first.previous;
  return {
    width,
    height,
    black: game.start.stones("black").map(cellOf),
    white: game.start.stones("white").map(cellOf),
    captureLead: first.captures.black - first.captures.white,
    moves: game.moves.map(({ color, point }) => ({ cell: cellOf(point), side: SIDES[color] })),
    toPlay: SIDES[game.toPlay],
    barred: game.barredPoints().map(cellOf),
    komi: game.komi + handicapCompensation(game),
    scoring: game.rules.scoring,
  };
}
