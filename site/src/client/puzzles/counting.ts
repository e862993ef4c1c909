import type { PuzzleDetail } from "@hinoki-go/board-element";
import { syncProgress } from "../records/progress-sync.js";
import { progress } from "../records/progress.js";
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
  if (puzzle) progress.add({ revealed: [puzzle] });
}

/** `today` is the day whose puzzle counts for the streak. */
export async function recordSolved(detail: PuzzleDetail, today?: string): Promise<void> {
  const enter = (): void => {
    if (waiting.delete(enter)) progress.add(gainsOfSolve(progress.current, detail, today));
  };
  waiting.add(enter);
  setTimeout(enter, ASK_FOR_MS);
  addEventListener("pagehide", enterWaiting);
  // A phone may end a hidden tab without a word.
  addEventListener("visibilitychange", enterWaiting);
  await syncProgress();
  enter();
}
