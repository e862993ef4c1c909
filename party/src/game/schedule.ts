// What a game's room still has to do, and when, follows from what it has stored. So a crash forgets nothing.
import { isLive, nextDeadline, waitingFor } from "@hinoki-go/rules/match";
import type { Report, SiteRequest } from "../protocol/site-requests.js";
import { chooseBlack } from "./set-up.js";
import { playerIds, type GameState } from "./game-details.js";

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const RETRY_AFTER = 5000;
/** How long an untouched set-up stays open, and how long a room outlasts its game for chat and a rematch. */
const SET_UP_LIFETIME = { live: 30 * MINUTE, listed: 14 * DAY };
const AFTERMATH = { live: 15 * MINUTE, listed: 3 * DAY };

export type OutboxRequest = SiteRequest & { type: "start" | "report" | "propose" | "create-game" };

/**
 * The outbox. Each state has one report, whose number rises with the state, and a later report replaces an
 * earlier one that was not delivered.
 */
function currentReport({
  details,
  match,
  events,
}: GameState): { number: number; report: Report } | undefined {
  const { setUp, players, changes } = details;
  const { terms } = setUp;
  if (setUp.status === "cancelled") return { number: changes, report: { type: "cancelled" } };
  if (match?.result) return { number: changes + match.length, report: { type: "finished", events } };
  if (!details.listed) return undefined;
  if (!match || !players) {
    const undecided = setUp.seats.filter(({ accepts }) => !accepts).map(({ player }) => player.id);
    return { number: changes, report: { type: "waiting", terms, players: undecided } };
  }
  if (isLive(terms)) {
    return { number: changes, report: { type: "waiting", terms, players: [], moves: 0 } };
  }
  const deadline = nextDeadline(match);
  const report: Report = {
    type: "waiting",
    terms,
    players: waitingFor(match).map((color) => players[color].id),
    moves: match.game.moveNumber,
    deadline: deadline?.kind === "proposals" ? undefined : deadline?.at,
  };
  return { number: changes + match.length, report };
}

/** The next thing to ask of the site. */
export function nextSiteRequest(state: GameState, now: number): OutboxRequest | undefined {
  const { details, match, events } = state;
  const { id: game, setUp, rematch, players } = details;
  const ids = playerIds(details);
  if (!match && setUp.status === "starting") {
    const black = chooseBlack(setUp, details.lot);
    return { type: "start", game, terms: setUp.terms, black, white: ids[0] === black ? ids[1] : ids[0] };
  }
  const current = currentReport(state);
  if (current && current.number > details.acknowledged) return { type: "report", game, ...current };
  const deadline = match && nextDeadline(match);
  if (deadline?.kind === "proposals" && now >= deadline.at) return { type: "propose", game, events };
  if (rematch?.game && !rematch.created) {
    const { terms } = setUp;
    return {
      type: "create-game",
      game: rematch.game,
      players: ids,
      terms,
      accepted: ids,
      black: players?.white.id,
    };
  }
  return undefined;
}

/** Whether the site has the result. */
export function isSettled({ details, match }: GameState): boolean {
  return match?.result !== undefined && details.acknowledged >= details.changes + match.length;
}

/** When an open set-up is cancelled, or a room whose game is over forgets it. */
export function expiresAt({ details, match }: GameState): number {
  const kind = details.listed ? "listed" : "live";
  if (match) return (match.endedAt ?? Infinity) + AFTERMATH[kind];
  return details.changedAt + (details.setUp.status === "cancelled" ? AFTERMATH : SET_UP_LIFETIME)[kind];
}

/** When the room must look again at the latest. */
export function wakeAt(state: GameState, now: number): number {
  const due = Math.min(expiresAt(state), (state.match && nextDeadline(state.match)?.at) ?? Infinity);
  const retry = now + RETRY_AFTER;
  if (due <= now) return retry;
  return nextSiteRequest(state, now) ? Math.min(due, retry) : due;
}
