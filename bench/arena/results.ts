import { appendFileSync, existsSync, readFileSync } from "node:fs";
import type { Outcome } from "./play-game.js";

/** One game, as a line of the log. Pairs are in the order of the two commands. */
export interface Result {
  /** The commands and the board, so that another match cannot resume from this one. */
  match: string;
  /** For the first command: 1, 0.5 or 0. */
  points: number;
  by: Outcome["by"];
  moves: [number, number];
  cpuSeconds: [number, number];
  sgf: string;
}

export function readResults(file: string, match: string): Result[] {
  const lines = existsSync(file) ? readFileSync(file, "utf8").split("\n").filter(Boolean) : [];
  const results = lines.map((line) => JSON.parse(line) as Result);
  const foreign = results.find((result) => result.match !== match);
  if (foreign) throw new Error(`${file} holds another match: ${foreign.match}`);
  return results;
}

export function appendResult(file: string, result: Result): void {
  appendFileSync(file, `${JSON.stringify(result)}\n`);
}

/** Wilson's 95% interval, which stays sensible for few games and for rates near 0 and 1. */
export function winRateInterval(points: number, games: number): [number, number] {
  const z = 1.96;
  const middle = (points + z ** 2 / 2) / (games + z ** 2);
  const radius = (z * Math.sqrt((points * (games - points)) / games + z ** 2 / 4)) / (games + z ** 2);
  return [Math.max(0, middle - radius), Math.min(1, middle + radius)];
}

export function describeShare(points: number, games: number): string {
  const percent = (share: number): string => `${Math.round(100 * share)}%`;
  const [low, high] = winRateInterval(points, games).map(percent);
  return `${points} of ${games}: ${percent(points / games)} (95% interval ${low} to ${high})`;
}

export function summarize(results: Result[], names: string[]): string {
  const total = (figure: (result: Result) => number): number =>
    results.reduce((sum, one) => sum + figure(one), 0);
  const points = total((result) => result.points);
  const endings = [...new Set(results.map(({ by }) => by))].map(
    (by) => `${total((one) => Number(one.by === by))} by ${by}`,
  );
  const efforts = names.map((name, side) => {
    const seconds = total((result) => result.cpuSeconds[side]);
    const perMove = seconds / total((result) => result.moves[side]);
    return `CPU ${seconds.toFixed(1)} s, ${perMove.toFixed(3)} s a move: ${name}`;
  });
  return [`The first won ${describeShare(points, results.length)}; ${endings.join(", ")}`, ...efforts].join(
    "\n",
  );
}
