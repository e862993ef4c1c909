import type { PuzzleDetail } from "@hinoki-go/board-element";
import { calendarDate } from "@hinoki-go/board-element/puzzles";
import { progress } from "../records/progress.js";
import { stored } from "../stored.js";
import { addDays, countsForStreak } from "./streak.js";

/** The date on which each puzzle's solution was last shown, so that a reload does not make it count again. */
export const revealed = stored<Record<string, string>>("revealed-puzzles", 1, {});

/** A shown solution stops a puzzle from counting for the rest of that day, and on the day that the puzzle is of. */
export function isSpoiled(id: string, date?: string): boolean {
  const shownOn = revealed.get()[id];
  return shownOn !== undefined && (shownOn >= calendarDate() || shownOn === date);
}

export function recordRevealed({ puzzle }: PuzzleDetail): void {
  const today = calendarDate();
  const recent = Object.entries(revealed.get()).filter(([, date]) => date >= addDays(today, -1));
  if (puzzle) revealed.set({ ...Object.fromEntries(recent), [puzzle]: today });
}

export function recordSolved({ puzzle, date }: PuzzleDetail, openedAt: Date): void {
  if (!puzzle || isSpoiled(puzzle, date)) return;
  progress.recordPuzzle(puzzle);
  if (date && countsForStreak(date, openedAt, new Date())) progress.recordDaily(date);
}
