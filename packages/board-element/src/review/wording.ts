import type { Mistake } from "@hinoki-go/engine";
import type { ReviewWording } from "@hinoki-go/engine/annotate";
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
  if (Math.abs(score) < 0.05) return text.even;
  return `${text.colors[score >= 0 ? "black" : "white"]} +${text.decimal(Math.abs(score))}`;
}

export function explain({ color, played, better, cost, points }: Mistake, text: ReviewText): string {
  const move = [text.colors[color], nameOf(played, text)] as const;
  const lead = text.points(text.decimal(points));
  // In a decided game a move can lose many points and no chance.
  const loss = cost < 0.005 ? text.lostPoints(...move, lead) : text.lost(...move, text.percent(cost), lead);
  return `${loss} ${text.betterWas(nameOf(better, text))}`;
}

/** The sentences of a saved review. */
export function wordingOf(text: ReviewText): ReviewWording {
  return {
    summary: (mistakes) =>
      [
        text.verdicts[mistakes.length].replace(/\.?$/, mistakes.length ? ":" : "."),
        ...mistakes.map(({ move }) => text.move(move)),
      ].join("\n"),
    standing: (winRate, score) => `${chanceOf(winRate, text)}, ${leadOf(score, text)}`,
    mistake: (mistake) => explain(mistake, text),
    better: ({ better }) => text.betterWas(nameOf(better, text)),
  };
}
