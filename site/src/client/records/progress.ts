import { ACHIEVEMENTS, achievementsOfProgress, type Achievement } from "../../api/achievements.js";
import { mergeProgress, NO_PROGRESS, type Progress } from "../../api/progress.js";
import { stored } from "../stored.js";

const onDevice = stored<Progress>("progress", 1, NO_PROGRESS);
const celebrants = new Set<(achievements: Achievement[]) => void>();

/** What the site awarded for a game that has just ended is news. What a log-in brings along is not. */
const NEWS_FOR_MS = 5 * 60_000;

function has({ achievements }: Progress, wanted: Achievement, since = 0): boolean {
  return achievements.some(({ id, at }) => id === wanted && at >= since);
}

function add(more: Partial<Progress>, achievements: Achievement[] = []): void {
  const before = onDevice.get();
  const merged = mergeProgress(before, more);
  const now = Date.now();
  const earned = [...achievements, ...achievementsOfProgress(merged)].filter((id) => !has(merged, id));
  const after = mergeProgress(merged, { achievements: earned.map((id) => ({ id, at: now })) });
  if (JSON.stringify(after) !== JSON.stringify(before)) onDevice.set(after);
  const news = ACHIEVEMENTS.filter((id) => has(after, id, now - NEWS_FOR_MS) && !has(before, id));
  if (news.length > 0) for (const celebrate of celebrants) celebrate(news);
}

/**
 * Puzzles, daily puzzles, lessons and achievements. It is kept on the device, works offline, and follows an
 * account to other devices by itself. Elements follow it with `watch(this, progress)`.
 */
export const progress = {
  get current(): Progress {
    return onDevice.get();
  },
  subscribe: onDevice.subscribe,
  /** `id` has up to 40 letters, digits, - and _. */
  recordPuzzle: (id: string): void => add({ puzzles: [id] }),
  /** `day` is YYYY-MM-DD. */
  recordDaily: (day: string): void => add({ days: [day] }),
  recordLesson: (lesson: number): void => add({ lessons: [lesson] }),
  award: (achievements: Achievement[]): void => add({}, achievements),
  /** Takes in progress from elsewhere. */
  merge: (more: Partial<Progress>): void => add(more),
  /** Empties the device, for the next person who logs in on it. */
  forget: (): void => onDevice.set(NO_PROGRESS),
  /** Calls back with achievements that have just been earned. */
  onEarned: (celebrate: (achievements: Achievement[]) => void): void => void celebrants.add(celebrate),
};
