import type { PuzzleDetail } from "@hinoki-go/board-element";
import { syncProgress } from "../records/progress-sync.js";
import { progress } from "../records/progress.js";
import { gainsOfSolve } from "./streak.js";

/** How long a solve waits to hear whether another device has shown the solution. */
const ASK_FOR_MS = 1500;

export function isRevealed(id: string | undefined): boolean {
  return id !== undefined && progress.current.revealed.includes(id);
}

export function recordRevealed({ detail: { puzzle } }: CustomEvent<PuzzleDetail>): void {
  if (puzzle) progress.add({ revealed: [puzzle] });
}

/** `today` is the day whose puzzle counts for the streak. */
export async function recordSolved(detail: PuzzleDetail, today?: string): Promise<void> {
  await new Promise((go) => {
    void syncProgress().then(go);
    setTimeout(go, ASK_FOR_MS);
    addEventListener("pagehide", go, { once: true });
  });
  progress.add(gainsOfSolve(progress.current, detail, today));
}
