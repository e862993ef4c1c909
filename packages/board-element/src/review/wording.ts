import type { Mistake } from "@hinoki-go/engine";
import type { Point } from "@hinoki-go/rules";
import type { ReviewText } from "../language/en/review.js";

export const nameOf = (point: Point | "pass", text: ReviewText): string =>
  point === "pass" ? text.pass : point;

/** "White 64%": the side that is ahead. */
export function chanceOf(winRate: number, text: ReviewText): string {
  return `${text.colors[winRate >= 0.5 ? "black" : "white"]} ${text.percent(Math.max(winRate, 1 - winRate))}`;
}

/** "Black +3.5". */
export function leadOf(score: number, text: ReviewText): string {
  return `${text.colors[score >= 0 ? "black" : "white"]} +${text.decimal(Math.abs(score))}`;
}

export function explain({ color, played, better, cost, points }: Mistake, text: ReviewText): string {
  const loss = text.lost(
    text.colors[color],
    nameOf(played, text),
    text.percent(cost),
    text.points(text.decimal(points)),
  );
  return `${loss} ${text.betterWas(nameOf(better, text))}`;
}
