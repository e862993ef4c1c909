import type { GameState } from "./source.js";

/** The page's own time. It begins as the device's, and does not jump when that is set. */
export const steadyNow = (): number => Math.round(performance.timeOrigin + performance.now());

/** The time in the match: that of the room, if it has one. */
export function matchTime(state: GameState | undefined): number {
  return state?.stoppedAt ?? steadyNow() + ((state?.room ?? state)?.ahead ?? 0);
}
