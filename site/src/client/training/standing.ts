// What follows from a training log. Every device with the same log comes to the same rating and the same returns.
import { calendarDate } from "@hinoki-go/board-element/puzzles";
import { NEW_PLAYER, ratePlayer, type PlayerRating } from "../../api/puzzle-rating.js";
import type { Own, TrainingEntry, Try } from "../../api/training.js";
import { addDays } from "../puzzles/streak.js";

/** The days from a failure to the first return, and from each return that is solved to the next. */
export const RETURN_AFTER_DAYS = [1, 3, 7];

export interface PuzzleHistory {
  /** How often it was solved or failed in the training. */
  verdicts: number;
  lastAt: number;
  /** A hint was taken, and no verdict has followed yet. */
  hinted: boolean;
  /** When it comes back, and how many returns in a row were solved. */
  due?: { date: string; step: number };
}

export interface Standing {
  player: PlayerRating;
  /** The rating at the start and after each first try. */
  ratings: { at: number; rating: number }[];
  puzzles: Map<string, PuzzleHistory>;
  own: Map<string, Own>;
}

function returnAfter(at: number, step: number): PuzzleHistory["due"] {
  const days = RETURN_AFTER_DAYS[step];
  return days ? { date: addDays(calendarDate(new Date(at)), days), step } : undefined;
}

function dueAfter({ due, hinted }: PuzzleHistory, { at, result }: Try): PuzzleHistory["due"] {
  if (result === "failed") return returnAfter(at, 0);
  // A return that two devices have solved counts once: by the second solve it is no longer due.
  if (!due || calendarDate(new Date(at)) < due.date) return due;
  return returnAfter(at, hinted ? due.step : due.step + 1);
}

/** `entries` are in the order of time. */
export function standingOf(entries: readonly TrainingEntry[]): Standing {
  const standing: Standing = { player: NEW_PLAYER, ratings: [], puzzles: new Map(), own: new Map() };
  const { ratings, puzzles, own } = standing;
  const [met, results] = [new Set<string>(), new Set<boolean>()];
  for (const entry of entries) {
    if (entry.type === "drop") continue;
    const { puzzle, at } = entry;
    const history = puzzles.get(puzzle) ?? { verdicts: 0, lastAt: at, hinted: false };
    puzzles.set(puzzle, history);
    history.lastAt = at;
    if (entry.type === "own") {
      own.set(puzzle, entry);
      // The move in the game was the failure.
      if (!history.verdicts) history.due = returnAfter(at, 0);
    } else if (entry.result === "hint") {
      history.hinted = true;
      continue;
    } else if (entry.result !== "seen") {
      const solved = entry.result === "solved";
      if (entry.first && !met.has(puzzle) && !(solved && history.hinted)) {
        if (ratings.length === 0) ratings.push({ at, rating: NEW_PLAYER.rating });
        standing.player = ratePlayer(standing.player, entry.first.puzzle, solved);
        // An unbroken run from the start says in which direction the player is, and not how far.
        if (results.add(solved).size === 1) standing.player.deviation = NEW_PLAYER.deviation;
        ratings.push({ at, rating: Math.round(standing.player.rating) });
      }
      Object.assign(history, {
        due: dueAfter(history, entry),
        verdicts: history.verdicts + 1,
        hinted: false,
      });
    }
    met.add(puzzle);
  }
  return standing;
}
