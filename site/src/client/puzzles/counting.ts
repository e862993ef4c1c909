import type { PuzzleDetail } from "@hinoki-go/board-element";
import { momentOf } from "../../api/progress.js";
import { syncProgress } from "../records/progress-sync.js";
import { progress } from "../records/progress.js";
import { noteSeen } from "../training/training.js";
import { gainsOfSolve } from "./streak.js";

/** How long a solve waits to hear whether another device has shown the solution. */
const ASK_FOR_MS = 10_000;

/** Each enters a solve that is waiting for that. */
const waiting = new Set<() => void>();

function enterWaiting(): void {
  for (const enter of waiting) enter();
}

export function isRevealed(id: string | undefined): boolean {
  return id !== undefined && progress.current.revealed.includes(id);
}

export function recordRevealed({ detail: { puzzle } }: CustomEvent<PuzzleDetail>): void {
  // A look at the solution takes nothing from a solve that came before it.
  enterWaiting();
  if (!puzzle || isRevealed(puzzle)) return;
  // The first release kept no time with a solve.
  const { puzzles, moments = [] } = progress.current;
  const isUntimed = puzzles.includes(puzzle) && !moments.some((moment) => moment.split(" ")[2] === puzzle);
  const earlier = isUntimed ? [momentOf(0, "solved", puzzle)] : [];
  progress.add({ revealed: [puzzle], moments: [...earlier, momentOf(Date.now(), "shown", puzzle)] });
  noteSeen(puzzle);
}

export function recordFailed({ detail: { puzzle } }: CustomEvent<PuzzleDetail>): void {
  if (puzzle) noteSeen(puzzle);
}

/** `today` is the day whose puzzle counts for the streak. */
export async function recordSolved(detail: PuzzleDetail, today?: string): Promise<void> {
  const at = Date.now();
  const enter = (): void => {
    if (!waiting.delete(enter)) return;
    const before = progress.current;
    const { puzzles: [puzzle] = [], days: [day] = [] } = gainsOfSolve(before, detail, today);
    if (!puzzle || (before.puzzles.includes(puzzle) && (!day || before.days.includes(day)))) return;
    progress.add({
      puzzles: [puzzle],
      days: day ? [day] : [],
      moments: [momentOf(at, "solved", puzzle, day)],
    });
  };
  if (detail.puzzle) noteSeen(detail.puzzle);
  waiting.add(enter);
  setTimeout(enter, ASK_FOR_MS);
  addEventListener("pagehide", enterWaiting);
  // A phone may end a hidden tab without a word.
  addEventListener("visibilitychange", enterWaiting);
  await syncProgress();
  enter();
}
