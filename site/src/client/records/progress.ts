import { achievementsOfProgress, type Achievement } from "../../api/achievements.js";
import { mergeProgress, NO_PROGRESS, type Progress } from "../../api/progress.js";
import { stored } from "../stored.js";

const onDevice = stored<Progress>("progress", 1, NO_PROGRESS);
const celebrants = new Set<(achievements: Achievement[]) => void>();

function add(more: Partial<Progress>, achievements: Achievement[] = []): void {
  const before = onDevice.get();
  const merged = mergeProgress(before, more);
  const fresh = [...achievements, ...achievementsOfProgress(merged)].filter(
    (id) => !merged.achievements.some((earned) => earned.id === id),
  );
  const after = mergeProgress(merged, { achievements: fresh.map((id) => ({ id, at: Date.now() })) });
  if (JSON.stringify(after) !== JSON.stringify(before)) onDevice.set(after);
  if (fresh.length > 0) for (const celebrate of celebrants) celebrate(fresh);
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
  /** Calls back when something done on this page earns achievements. */
  onEarned: (celebrate: (achievements: Achievement[]) => void): void => void celebrants.add(celebrate),
};
