import { neighbors, parsePoint, type Game, type Point } from "@hinoki-go/rules";
import type { Problem } from "./problem.js";

export const THEMES = [
  "under the stones",
  "seki",
  "throw-in",
  "shortage of liberties",
  "false eye",
  "vital point",
  "eye space",
] as const;
export type PuzzleTheme = (typeof THEMES)[number];

function isSelfAtari(game: Game, point: Point, stones: number): boolean {
  if (game.refusal(point)) return false;
  const after = game.play(point);
  const chain = after.position.chain(point)!;
  return !after.captured.length && chain.liberties.length === 1 && chain.stones.length >= stones;
}

/** Whether an empty point has only the defender's stones beside it, but too many of the attacker's at its corners. */
function isFalseEye({ position }: Game, { target, region }: Problem, point: Point): boolean {
  const defender = position.at(target);
  const sides = neighbors(point, position);
  if (position.at(point) || !region.includes(point) || sides.some((side) => position.at(side) !== defender))
    return false;
  const { x, y } = parsePoint(point, position);
  const corners = [...new Set(sides.flatMap((side) => neighbors(side, position)))].filter((corner) => {
    const at = parsePoint(corner, position);
    return at.x !== x && at.y !== y && position.at(corner) && position.at(corner) !== defender;
  });
  return corners.length >= (sides.length === 4 ? 2 : 1);
}

/** The most telling idea in a puzzle's main line. */
export function themeOf(
  problem: Problem,
  start: Game,
  line: readonly Point[],
  endsInSeki: boolean,
): PuzzleTheme {
  const games = line.reduce((list, point) => [...list, list.at(-1)!.play(point)], [start]);
  const end = games.at(-1)!;
  const own = line
    .map((point, index) => ({ point, index, game: games[index]! }))
    .filter(({ index }) => index % 2 === 0);
  const saving = start.position.at(problem.target) === start.toPlay;
  const retakes = own.some(({ point, game }) => game.captured.length > 1 && game.captured.includes(point));
  if (saving && retakes) return "under the stones";
  if (endsInSeki) return "seki";
  if (own.some(({ point, game }) => isSelfAtari(game, point, 1))) return "throw-in";
  const isShort = (point: Point): boolean =>
    !end.position.at(point) && isSelfAtari(end, point, 3) && !isSelfAtari(start.play("pass"), point, 3);
  if (problem.region.some(isShort)) return "shortage of liberties";
  const wasFalse = (point: Point): boolean => isFalseEye(start, problem, point);
  if (!saving && problem.region.some((point) => isFalseEye(end, problem, point) && !wasFalse(point)))
    return "false eye";
  const { position } = start;
  const attacker = saving ? start.play("pass").toPlay : start.toPlay;
  const touchesWall = neighbors(line[0]!, position).some(
    (point) => position.at(point) === attacker && !problem.region.includes(point),
  );
  return touchesWall ? "eye space" : "vital point";
}
