// A review in words, for the terminal and for the comments of a record.
import { costliestMoves, type ReviewWording } from "../review/annotate.js";
import type { Mistake, Review } from "../review/types.js";

const BARS = "▁▂▃▄▅▆▇█";
const CURVE_COLUMNS = 72;
const NO_MISTAKE = "No move stands out as a real mistake.";

function curveOf(winRate: number[]): string {
  const columns = Math.min(CURVE_COLUMNS, winRate.length);
  return Array.from({ length: columns }, (_, column) => {
    const chance = winRate[Math.round((column * (winRate.length - 1)) / (columns - 1))];
    return BARS[Math.round(chance * (BARS.length - 1))];
  }).join("");
}

function sentenceOf({ move, color, played, better, cost, points, continuation }: Mistake): string {
  const chance = Math.round(cost * 100);
  const loss = `${chance > 0 ? `${chance}% and ` : ""}${points.toFixed(1)} points`;
  const then = continuation.length > 1 ? `, then ${continuation.slice(1).join(" ")}` : "";
  return `Move ${move}, ${color} ${played}, cost ${loss}. Better: ${better}${then}.`;
}

const lineOf = (mistake: Mistake): string => `  ${sentenceOf(mistake)}`;

export function describeReview(review: Review): string {
  const { winRate, mistakes } = review;
  const heading = `Black's chance of winning, from the start to move ${winRate.length - 1}:`;
  const lines = [heading, `  ${curveOf(winRate)}`, ""];
  if (mistakes.length > 0) {
    const count = ["The move", "The two moves", "The three moves"][mistakes.length - 1];
    lines.push(`${count} that cost the most chance of winning:`, ...mistakes.map(lineOf));
  }
  // In a decided game even a blunder costs no chance.
  const byPoints = costliestMoves(review).slice(mistakes.length);
  if (byPoints.length > 0) lines.push("Costly in points:", ...byPoints.map(lineOf));
  if (mistakes.length + byPoints.length === 0) lines.push(NO_MISTAKE);
  return lines.join("\n");
}

const ahead = (margin: number): string => (margin >= 0 ? "Black" : "White");

export const WORDING: ReviewWording = {
  summary: (mistakes) =>
    mistakes.length > 0 ? `The costliest moves: ${mistakes.map(({ move }) => move).join(", ")}.` : NO_MISTAKE,
  standing: (winRate, score) =>
    `${ahead(winRate - 0.5)} ${Math.round(100 * Math.max(winRate, 1 - winRate))}%, ${ahead(score)} +${Math.abs(score).toFixed(1)}`,
  mistake: sentenceOf,
  better: ({ better }) => `${better} was better.`,
};
