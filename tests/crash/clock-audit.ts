import { evolve, foldMatch, timeLeft, type Match, type MatchEvent } from "@hinoki-go/rules/match";

/** For clocks that different processes read a moment apart. */
const SLACK_MS = 20;
const ABSENCE_MS = 120_000;
const MARKING_MS = 180_000;

export interface Outage {
  from: number;
  to: number;
}

export interface ClockFindings {
  /** Turns and markings in which the server was down. Only these can show that an outage was charged. */
  interrupted: number;
  /** Those of them that were charged for it. */
  chargedOutages: number;
  /** Games that a deadline decided before the server had been up for that long. */
  earlyVerdicts: number;
}

/** For how long the server must have been up before this event may end the match. */
function timeOwed({ clock, game, away }: Match, event: MatchEvent): number {
  if (event.type !== "ended") return 0;
  const { reason, count } = event.result;
  if (reason === "time") return clock.left[game.toPlay];
  if (reason === "left" && away[game.toPlay] !== undefined) return ABSENCE_MS;
  return count && count.basis !== "agreed" ? MARKING_MS : 0;
}

/** Holds a game's clocks against the times in which the server was really down. */
export function auditClocks(events: MatchEvent[], outages: Outage[]): ClockFindings {
  const found = { interrupted: 0, chargedOutages: 0, earlyVerdicts: 0 };
  let match = foldMatch(events.slice(0, 1));
  const { time } = match.terms;
  const increment = time.type === "clock" ? 1000 * time.increment : 0;
  let began = match.startedAt;
  for (const event of events.slice(1)) {
    if (["played", "fallback-fixed", "ended"].includes(event.type)) {
      const down = outages.reduce(
        (sum, { from, to }) => sum + Math.max(0, Math.min(to, event.at) - Math.max(from, began)),
        0,
      );
      const up = event.at - began - down + SLACK_MS;
      found.interrupted += Number(down > SLACK_MS);
      found.earlyVerdicts += Number(up < timeOwed(match, event));
      if (match.phase === "playing") {
        const due = match.clock.left[match.game.toPlay] - up;
        const stored = event.type === "played" && event.left !== undefined ? event.left - increment : due;
        found.chargedOutages += Number(Math.min(stored, timeLeft(match, match.game.toPlay, event.at)) < due);
      }
      began = event.at;
    }
    match = evolve(match, event);
  }
  return found;
}
