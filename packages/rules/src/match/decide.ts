import { opponent, type Color } from "../index.js";
import { nextDeadline, outageCredit } from "./clock.js";
import { emit, refuse, type Command, type Outcome } from "./commands.js";
import { decideMarking, type MarkingCommand } from "./decide-marking.js";
import { acceptOffer, declineOffer, makeOffer, play, undo } from "./decide-play.js";
import type { MatchEvent } from "./events.js";
import { foldMatch } from "./evolve.js";
import { EVENT_LIMIT, type Match } from "./match.js";
import { counted, countWithoutAgreement, won } from "./result.js";
import type { Terms } from "./terms.js";
import { isLive, timing } from "./time/kinds.js";

const LOCAL_ONLY: Command["type"][] = ["undo", "mark", "count-strictly"];

/** The first events of a match. Throws if no game can start on these terms. */
export function startMatch(terms: Terms, now: number): MatchEvent[] {
  // The lowest version that can fold this match, so that older embeds go on showing all that they can.
  const { version } = timing(terms.time);
  const events: MatchEvent[] = [{ type: "started", at: now, version, terms }];
  foldMatch(events);
  return events;
}

/**
 * What a command does at a moment. Once a deadline that decides the match is over, players are refused as
 * `too-late`: the host credits any outages, and then sends `tick`.
 */
export function decide(match: Match, command: Command, now: number): Outcome {
  if (match.phase === "finished") return refuse("finished");
  switch (command.type) {
    case "tick":
      return emit(...verdict(match, now));
    case "presence":
      return notePresence(match, command.color, command.connected, now);
    case "outage": {
      const { from, to } = command;
      return outageCredit(match, command, match.clock.since) > 0
        ? emit({ type: "outage", at: now, from, to })
        : emit();
    }
  }
  if (verdict(match, now).length > 0) return refuse("too-late");
  if (LOCAL_ONLY.includes(command.type) && match.terms.kind !== "local") return refuse("not-local");
  switch (command.type) {
    case "play":
      return play(match, command.color, command, now);
    case "resign":
      return emit(won(match, opponent(command.color), "resignation", now));
    case "leave":
      return emit(won(match, opponent(command.color), "left", now));
    case "undo":
      return undo(match, command.color, now);
    case "offer":
      return makeOffer(match, command.color, command.offer, now);
    case "accept":
      return acceptOffer(match, command.color, command.offer, now);
    case "decline":
      return declineOffer(match, command.color, command.offer, now);
    default:
      return decideMarking(match, command as MarkingCommand, now);
  }
}

/** The end that a passed deadline brings, dated at that deadline however late the host looks. */
function verdict(match: Match, now: number): MatchEvent[] {
  const deadline = nextDeadline(match);
  if (!deadline || now < deadline.at) return [];
  if (deadline.kind === "time" || deadline.kind === "left") {
    return [won(match, opponent(match.game.toPlay), deadline.kind, deadline.at)];
  }
  const count = countWithoutAgreement(match);
  return count ? [counted(match, count, deadline.at)] : [];
}

function notePresence(match: Match, color: Color, connected: boolean, at: number): Outcome {
  const isWaitedFor = isLive(match.terms) && match.terms.kind !== "local";
  const wasConnected = match.away[color] === undefined;
  if (!isWaitedFor || connected === wasConnected) return emit();
  if (!connected && match.length >= EVENT_LIMIT) return emit();
  return emit({ type: connected ? "connected" : "disconnected", at, color });
}
