import type { ReviewWording } from "@hinoki-go/engine/annotate";
import { opponent, type Point } from "@hinoki-go/rules";
import type { ReviewText } from "../language/en/review.js";
import type { ListedMistake } from "./reviewed-game.js";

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

export function lossOf({ color, played, cost, points }: ListedMistake, text: ReviewText): string {
  const move = [text.colors[color], nameOf(played, text)] as const;
  const lead = text.points(text.decimal(points));
  // In a decided game a move can lose many points and no chance.
  return cost < 0.005 ? text.lostPoints(...move, lead) : text.lost(...move, text.percent(cost), lead);
}

/** Nothing where none is proven. */
export function reasonOf({ color, played, reason }: ListedMistake, text: ReviewText): string {
  if (!reason) return "";
  const { code, stones, line } = reason;
  const owner = /^(missed|already|ladder-fails)/.test(code) ? opponent(color) : color;
  const at = stones.find((stone) => stone !== played) ?? played;
  return text.reasons[code]({
    player: text.colors[color],
    opponent: text.colors[opponent(color)],
    point: line[0],
    stones: text.stones(owner, stones.length, at),
    group: text.group(owner, at),
  });
}

export function explain(mistake: ListedMistake, text: ReviewText): string {
  const better = text.betterWas(nameOf(mistake.better, text));
  return [lossOf(mistake, text), reasonOf(mistake, text), better].filter(Boolean).join(" ");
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
