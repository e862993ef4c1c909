import { type Earned, thoseMet, type Achievement } from "./achievements.js";

/** What a player has done alone. It only ever grows, so two devices' progress merges without loss. */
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
}

/** The parts of a progress that are plain lists. */
export const PROGRESS_KINDS = ["puzzles", "revealed", "days", "lessons"] as const;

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

/** Everything in either. An achievement keeps its earlier date. */
export function mergeProgress(one: PlayerProgress, other: Partial<PlayerProgress>): PlayerProgress {
  const earned = [...one.achievements, ...(other.achievements ?? [])].sort(
    (a, b) => a.at - b.at || (a.id < b.id ? -1 : 1),
  );
  return {
    puzzles: [...new Set([...one.puzzles, ...(other.puzzles ?? [])])].sort(),
    revealed: [...new Set([...one.revealed, ...(other.revealed ?? [])])].sort(),
    days: [...new Set([...one.days, ...(other.days ?? [])])].sort(),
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
