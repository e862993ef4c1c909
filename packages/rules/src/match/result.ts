import type { Color, Point } from "../index.js";
import { elapsed } from "./clock.js";
import type { MatchEvent } from "./events.js";
import type { Count, Match, Result } from "./match.js";
import { isLive } from "./time/kinds.js";
import { MINUTE } from "./time/timing.js";

const PLAY_THAT_COUNTS = 3 * MINUTE;

function movesThatCount(size: number): number {
  if (size <= 9) return 20;
  return size <= 13 ? 40 : 60;
}

function timePlayed(match: Match, now: number): number {
  if (!isLive(match.terms)) return (match.lastMoveAt ?? 0) - (match.firstMoveAt ?? 0);
  return match.clock.played + elapsed(match, now);
}

/** Whether a win or a loss at this moment would move points, Elo and Taler. */
function countsForRating(match: Match, now: number): boolean {
  const { terms, game } = match;
  if (terms.kind !== "rated") return false;
  return game.moveNumber >= movesThatCount(terms.size) || timePlayed(match, now) >= PLAY_THAT_COUNTS;
}

export function count(match: Match, basis: Count["basis"], dead: Point[]): Count {
  const { black, white, margin } = match.game.score(dead);
  return { basis, dead, black, white, margin };
}

/** What is scored if marking ends without agreement. Undefined until the fallback is fixed. */
export function countWithoutAgreement(match: Match): Count | undefined {
  const fallback = match.marking?.fallback;
  if (!fallback) return undefined;
  return match.resumedAt === undefined ? count(match, "fallback", fallback) : count(match, "strict", []);
}

export function won(match: Match, winner: Color, reason: Result["reason"], at: number): MatchEvent {
  return { type: "ended", at, result: { winner, reason, rated: countsForRating(match, at) } };
}

export function counted(match: Match, count: Count, at: number): MatchEvent {
  if (count.margin === 0) return { type: "ended", at, result: { reason: "count", count, rated: false } };
  const winner = count.margin > 0 ? "black" : "white";
  return { type: "ended", at, result: { winner, reason: "count", count, rated: countsForRating(match, at) } };
}
