// Someone who has just learned the rules: captures, escapes from atari, keeps its eyes, and otherwise plays near
// the last move.
import { allPoints, type Game, neighbors, opponent, parsePoint, type Point } from "@hinoki-go/rules";
import { type Dice, pick } from "./dice.js";

/** How many steps along the lines count as near. */
const NEAR = 2;

export function noviceMove(game: Game, dice: Dice): Point | "pass" {
  const { position, toPlay } = game;
  const isEye = (point: Point): boolean =>
    neighbors(point, position).every((next) => position.at(next) === toPlay);
  const legal = allPoints(position).filter((point) => !position.at(point) && !game.refusal(point));
  const stonesInAtari = (point: Point, color: string): number =>
    Math.max(
      ...neighbors(point, position).map((next) => {
        const chain = position.chain(next);
        return chain?.color === color && chain.liberties.length === 1 ? chain.stones.length : 0;
      }),
    );
  const isSafe = (point: Point): boolean =>
    (position.play(toPlay, point).chain(point)?.liberties.length ?? 0) > 1;
  const largest = (points: Point[], color: string): Point | undefined =>
    points
      .filter((point) => stonesInAtari(point, color) > 0)
      .sort((a, b) => stonesInAtari(b, color) - stonesInAtari(a, color))[0];

  const safe = legal.filter(isSafe);
  const urgent = largest(legal, opponent(toPlay)) ?? largest(safe, toPlay);
  if (urgent) return urgent;
  const quiet = safe.filter((point) => !isEye(point));
  if (quiet.length === 0) return "pass";
  const last = game.lastMove?.point ?? "pass";
  if (last === "pass") return pick(quiet, dice);
  const from = parsePoint(last, position);
  const distance = (point: Point): number => {
    const { x, y } = parsePoint(point, position);
    return Math.abs(x - from.x) + Math.abs(y - from.y);
  };
  const reach = Math.max(NEAR, Math.min(...quiet.map(distance)));
  return pick(
    quiet.filter((point) => distance(point) <= reach),
    dice,
  );
}
