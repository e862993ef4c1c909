import { type Earned, thoseMet, type Achievement } from "./achievements.js";

/** What a player has done alone. Two devices' progress merges without loss, in any order. */
export interface PlayerProgress {
  /** The ids of solved puzzles. */
  puzzles: string[];
  /** The ids of puzzles whose solution was shown. Solving one of them afterwards does not count. */
  revealed: string[];
  /** The days, as YYYY-MM-DD, whose daily puzzle was solved. */
  days: string[];
  /** The numbers of finished lessons. */
  lessons: number[];
  achievements: Earned[];
  /** When puzzles were solved and solutions shown, as `momentOf` writes it. Absent while there are none. */
  moments?: string[];
}

/** The parts of a progress that are plain lists. */
export const PROGRESS_KINDS = ["puzzles", "revealed", "days", "lessons", "moments"] as const;

export const NO_PROGRESS: PlayerProgress = {
  puzzles: [],
  revealed: [],
  days: [],
  lessons: [],
  achievements: [],
};

/** The most items of one kind that a request may add. */
export const PROGRESS_PER_REQUEST = 200;

const DAY_MS = 86_400_000;

/** `day` is the day that a solve counted for. */
export function momentOf(at: number, what: "solved" | "shown", puzzle: string, day?: string): string {
  return `${at} ${what} ${puzzle}${day ? ` ${day}` : ""}`;
}

/** The puzzles and days that were solved only after their solution was shown, on a device that had not heard of it. */
function solvedTooLate(moments: string[]): Set<string> {
  const read = moments.map((moment) => moment.split(" ")).sort(([a], [b]) => Number(a) - Number(b));
  const [shown, inTime, late] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (const [, what, puzzle, day = puzzle] of read) {
    if (what === "shown") shown.add(puzzle);
    else
      for (const item of [puzzle, day]) if (!inTime.has(item)) (shown.has(puzzle) ? late : inTime).add(item);
  }
  return late;
}

/** Everything in either, but for solves that came too late. An achievement keeps its earlier date. */
export function mergeProgress(one: PlayerProgress, other: Partial<PlayerProgress>): PlayerProgress {
  const earned = [...one.achievements, ...(other.achievements ?? [])].sort(
    (a, b) => a.at - b.at || (a.id < b.id ? -1 : 1),
  );
  const union = (kind: "puzzles" | "revealed" | "days" | "moments"): string[] =>
    [...new Set([...(one[kind] ?? []), ...(other[kind] ?? [])])].sort();
  const moments = union("moments");
  // Of two moments in one millisecond, the solve is taken to be the earlier.
  const late = solvedTooLate([...moments].reverse());
  return {
    ...(moments.length > 0 && { moments }),
    puzzles: union("puzzles").filter((id) => !late.has(id)),
    revealed: union("revealed"),
    days: union("days").filter((day) => !late.has(day)),
    lessons: [...new Set([...one.lessons, ...(other.lessons ?? [])])].sort((a, b) => a - b),
    achievements: earned.filter(({ id }, index) => earned.findIndex((first) => first.id === id) === index),
  };
}

/** The most consecutive days among `days`. */
export function longestStreak(days: string[]): number {
  const times = new Set(days.map((day) => Date.parse(day)));
  let longest = 0;
  for (const first of times) {
    if (times.has(first - DAY_MS)) continue;
    let length = 1;
    while (times.has(first + length * DAY_MS)) length++;
    longest = Math.max(longest, length);
  }
  return longest;
}

export function achievementsOfProgress({ puzzles, days, lessons }: PlayerProgress): Achievement[] {
  const streak = longestStreak(days);
  return thoseMet({
    "all-lessons": [1, 2, 3, 4, 5, 6, 7].every((lesson) => lessons.includes(lesson)),
    "first-puzzle": puzzles.length + days.length > 0,
    "puzzles-50": puzzles.length >= 50,
    "daily-7": streak >= 7,
    "daily-30": streak >= 30,
  });
}
