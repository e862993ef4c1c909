import type { Color, Game } from "@hinoki-go/rules";
import type { Match } from "@hinoki-go/rules/match";
import { thoseMet, type Achievement } from "./achievements.js";

const BIG_CAPTURE = 10;
/** A friend who resigns at once gives nobody an achievement. */
const MIN_MOVES = 10;

function biggestCapture(last: Game, color: Color): number {
  let biggest = 0;
  for (let game: Game | undefined = last; game; game = game.previous) {
    if (game.lastMove?.color === color) biggest = Math.max(biggest, game.captured.length);
  }
  return biggest;
}

/** What a finished match earns this player, with whichever of `more` hold. A win that used Undo earns nothing. */
export function achievementsOfWin(
  { result, usedUndo, terms, game }: Match,
  color: Color,
  more: Partial<Record<Achievement, boolean>>,
): Achievement[] {
  if (result?.winner !== color || usedUndo || game.moveNumber < MIN_MOVES) return [];
  return thoseMet({
    "handicap-win": terms.handicap > 0,
    "half-point": Math.abs(result.count?.margin ?? 0) === 0.5,
    "big-capture": biggestCapture(game, color) >= BIG_CAPTURE,
    ...more,
  });
}

/** What a finished match against the computer earns the player of `color`. */
export function achievementsAgainstComputer(match: Match, color: Color, level: string): Achievement[] {
  const { size, handicap, komi } = match.terms;
  const strongInEvenGame = level === "strong" && handicap === 0 && komi >= 5.5 && komi <= 7.5;
  return achievementsOfWin(match, color, {
    "beat-beginner": level === "beginner",
    "beat-easy": level === "easy",
    "beat-medium": level === "medium",
    "strong-9": strongInEvenGame && size === 9,
    "strong-13": strongInEvenGame && size === 13,
    "strong-19": strongInEvenGame && size === 19,
  });
}
