import type { PuzzleDetail } from "@hinoki-go/board-element";
import { calendarDate } from "@hinoki-go/board-element/puzzles";
import type { PlayerProgress } from "../../api/progress.js";

const DAY_MS = 86_400_000;
/** Someone who began a day's puzzle before midnight may finish it this long after. */
const GRACE_MS = 3_600_000;

/** Dates are YYYY-MM-DD on the player's calendar. Counting them in UTC keeps clock changes out of it. */
export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/** From Monday to Sunday. */
export function weekOf(date: string): string[] {
  const monday = addDays(date, -((new Date(date).getUTCDay() + 6) % 7));
  return Array.from({ length: 7 }, (_, index) => addDays(monday, index));
}

/** The day whose puzzle a page that shows that of `shown` must show at `now`. */
export function dayToShow(shown: string, now: Date): string {
  return shown === calendarDate(new Date(now.getTime() - GRACE_MS)) ? shown : calendarDate(now);
}

/** What a solve adds to a progress. Only the puzzle of `today` counts for the streak. */
export function gainsOfSolve(
  { revealed }: PlayerProgress,
  { puzzle, date }: PuzzleDetail,
  today?: string,
): Partial<PlayerProgress> {
  if (!puzzle || revealed.includes(puzzle)) return {};
  return { puzzles: [puzzle], days: date && date === today ? [date] : [] };
}

/**
 * The consecutive days that reach today. The streak still stands while today's puzzle is open, and takes in a
 * day that was solved further east, where it is tomorrow already.
 */
export function currentStreak(days: readonly string[], today: string): number {
  const solved = new Set(days);
  let last = solved.has(today) ? today : addDays(today, -1);
  while (solved.has(addDays(last, 1))) last = addDays(last, 1);
  let length = 0;
  while (solved.has(addDays(last, -length))) length++;
  return length;
}
