import { COLORS } from "../color.js";
import type { Color } from "../index.js";
import type { Match } from "./match.js";
import { timing } from "./time/kinds.js";
import { MINUTE } from "./time/timing.js";

const LAG_CREDIT = 500;
const ABSENCE_LIMIT = 2 * MINUTE;

export interface Deadline {
  at: number;
  /** The mover runs out of time or has been away too long, the proposals are due, or marking ends. */
  kind: "time" | "left" | "proposals" | "marking";
}

/** Milliseconds that the current turn has lasted. */
export function elapsed({ phase, clock }: Match, now: number): number {
  return phase === "playing" ? Math.max(0, now - clock.since) : 0;
}

/** Milliseconds on a player's clock or, without one, left for the move. Infinite in a local match with no clock. */
export function timeLeft(match: Match, color: Color, now: number): number {
  const running = color === match.game.toPlay ? elapsed(match, now) : 0;
  return Math.max(0, match.clock.left[color] - running);
}

/** When the player to move, who is disconnected, will have left the match. */
export function leavesAt({ phase, terms, away, game, clock }: Match): number | undefined {
  const awaySince = away[game.toPlay];
  if (phase !== "playing" || !timing(terms.time).clock || awaySince === undefined) return undefined;
  return Math.max(awaySince, clock.since) + ABSENCE_LIMIT;
}

/** The next moment at which the host must act: with a `stand-in` for proposals, otherwise with a `tick`. */
export function nextDeadline(match: Match): Deadline | undefined {
  const { marking, clock, terms, game } = match;
  if (marking?.deadline !== undefined) {
    return { at: marking.deadline, kind: marking.fallback ? "marking" : "proposals" };
  }
  if (match.phase !== "playing") return undefined;
  // A move may be on its way, so the flag falls only once the most that it could be credited has passed too.
  const grace = timing(terms.time).clock ? LAG_CREDIT : 0;
  const flagFalls = clock.since + clock.left[game.toPlay] + grace;
  const leaves = leavesAt(match) ?? Infinity;
  if (leaves < flagFalls) return { at: leaves, kind: "left" };
  return flagFalls === Infinity ? undefined : { at: flagFalls, kind: "time" };
}

/** What the mover has left when a move arrives now, less than nothing if the time ran out first. */
export function leftOnArrival(match: Match, now: number, thought = Infinity): number {
  const spent = elapsed(match, now);
  const lag = Math.min(LAG_CREDIT, Math.max(0, spent - Math.max(0, thought)));
  return match.clock.left[match.game.toPlay] - spent + lag;
}

/** How much of an outage fell after `since` and has not been credited yet. */
export function outageCredit(match: Match, outage: { from: number; to: number }, since: number): number {
  return Math.max(0, outage.to - Math.max(outage.from, since, match.clock.creditedUntil));
}

/** Moves everything that was counting during an outage forward by its length. */
export function creditOutage(match: Match, outage: { from: number; to: number }): Match {
  const { clock, marking } = match;
  const credit = outageCredit(match, outage, clock.since);
  const away = { ...match.away };
  for (const color of COLORS) {
    const since = away[color];
    if (since !== undefined) away[color] = since + outageCredit(match, outage, since);
  }
  return {
    ...match,
    away,
    clock: { ...clock, since: clock.since + credit, creditedUntil: outage.to },
    marking: marking?.deadline === undefined ? marking : { ...marking, deadline: marking.deadline + credit },
  };
}
