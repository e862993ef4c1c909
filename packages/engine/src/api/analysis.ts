import { allPoints, type Game, type Point } from "@hinoki-go/rules";
import type { AnalyzeInput } from "../jobs/analyze.js";
import { EngineError } from "./error.js";
import { cellOfPoint, SIDES, toGameData } from "./game-data.js";
import { describe, JOB_OPTIONS, type Requirement } from "./options.js";
import type { AnalyzeOptions } from "./types.js";

const MOST_INCLUDED = 8;
const MOST_AVOIDED = 1000;

const isPoints = (value: unknown, most: number): boolean =>
  Array.isArray(value) && value.length <= most && value.every((point) => typeof point === "string");

const isAvoided = (entry: Partial<NonNullable<AnalyzeOptions["avoid"]>[number]> | null): boolean =>
  (entry?.color === "black" || entry?.color === "white") &&
  isPoints(entry.points, MOST_AVOIDED) &&
  Number(entry.untilDepth) >= 1;

export const ANALYZE_OPTIONS = {
  ...JOB_OPTIONS,
  include: [(value) => isPoints(value, MOST_INCLUDED), `a list of up to ${MOST_INCLUDED} points`],
  avoid: [
    (value) => Array.isArray(value) && value.length <= MOST_AVOIDED && value.every(isAvoided),
    `a list of up to ${MOST_AVOIDED} {color, points, untilDepth}`,
  ],
} satisfies Record<string, Requirement>;

export function poseAnalysis(game: Game, options: AnalyzeOptions): AnalyzeInput {
  const { include = [], avoid = [], playouts, timeMs } = options;
  const moves = new Set<string>(["pass", ...allPoints(game.position)]);
  const cellOf = (point: Point | "pass"): number => {
    if (moves.has(point)) return cellOfPoint(point, game);
    throw new EngineError("option", `${describe(point)} is no point of this board.`);
  };
  const included = [...new Set(include)].map((point) => {
    const cell = cellOf(point);
    const refusal = game.refusal(point);
    if (refusal) throw new EngineError("option", `"include" names ${point}, which is illegal: ${refusal}.`);
    return cell;
  });
  const avoided = avoid.map(({ color, points, untilDepth }) => ({
    side: SIDES[color],
    cells: points.map(cellOf),
    untilDepth,
  }));
  return {
    game: toGameData(game),
    include: included,
    playouts,
    timeMs,
    ...(avoid.length > 0 && { avoided }),
  };
}
