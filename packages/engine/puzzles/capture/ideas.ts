import { neighbors, type Game, type Point } from "@hinoki-go/rules";
import type { CaptureIdea } from "../../src/puzzles/capturing.js";

/** The games along a line, from the first. */
export function gamesAlong(start: Game, line: readonly Point[]): Game[] {
  return line.reduce((games, point) => [...games, games.at(-1)!.play(point)], [start]);
}

/**
 * The idea that the main line shows, if it shows just one and ends in the capture. `refutation` is what White does
 * if Black passes.
 */
export function ideaIn(
  start: Game,
  targets: readonly Point[],
  line: readonly Point[],
  refutation: readonly Point[],
): CaptureIdea | undefined {
  const games = gamesAlong(start, line);
  const [target] = targets;
  const liberties = (at: number, stone = target): Point[] => games[at].position.chain(stone)?.liberties ?? [];
  if (targets.every((stone) => games.at(-1)!.position.at(stone))) return undefined;
  if (targets.length > 1) {
    const isDouble = targets.every(
      (stone) => liberties(0, stone).length === 2 && liberties(1, stone).length === 1,
    );
    return isDouble && line.length <= 5 ? "double atari" : undefined;
  }
  const { stones } = start.position.chain(target)!;
  const turns = line.map((_, at) => at).filter((at) => at % 2 === 0 && at < line.length - 1);
  const takesBack = line.at(-1) === line.at(-3) && `${games.at(-2)!.captured}` === line.at(-1);
  if (takesBack) return stones.length > 1 && line.length <= 5 ? "snapback" : undefined;
  if (games.slice(1, -1).some(({ captured }) => captured.length)) return undefined;

  const runs = (at: number): boolean => liberties(at + 1).includes(line[at + 1]);
  const isAtari = (at: number): boolean => liberties(at + 1).length === 1;
  if (turns.every(isAtari) && turns.slice(0, Math.max(1, turns.length - 1)).every(runs)) {
    if (line.length <= 5) return "atari";
    const run = turns.map((at) => line[at + 1]);
    const bends =
      new Set(run.map((point) => point[0])).size > 1 && new Set(run.map((point) => point[1])).size > 1;
    return bends ? "ladder" : undefined;
  }
  const isLoose =
    !liberties(0).includes(line[0]) &&
    liberties(0).some((point) => neighbors(point, start.position).includes(line[0]));
  const holders = stones
    .flatMap((stone) => neighbors(stone, start.position))
    .flatMap((point) => start.position.chain(point) ?? [])
    .filter(({ color }) => color === "black");
  const end = gamesAlong(start.play("pass"), refutation).at(-1)!.position;
  const rival = holders.find(
    (chain) => chain.stones.length > 1 && chain.liberties.length > 1 && end.at(chain.stones[0]) !== "black",
  );
  if (rival) {
    const fills = turns.some((at) =>
      games[at + 1].position.chain(rival.stones[0])!.liberties.includes(line[at + 1]),
    );
    return fills && stones.length > 1 ? "capturing race" : undefined;
  }
  const isRescue = holders.some((chain) => chain.liberties.length === 1);
  return isLoose && !isRescue && liberties(0).length === 2 && runs(0) && line.length >= 5 ? "net" : undefined;
}
