// What a game's room still has to do, and when, follows from what it has stored. So a crash forgets nothing.
import { opponent } from "@hinoki-go/rules";
import { isLive, nextDeadline, waitingFor, type Deadline } from "@hinoki-go/rules/match";
import { AFTERMATH, SET_UP_LIFETIME } from "@hinoki-go/rules/protocol";
import type { News, Report, SiteRequest } from "../protocol/site-requests.js";
import { isOver, newsAfterEnd } from "./aftermath.js";
import { chooseBlack } from "./set-up.js";
import { clockTime, playerIds, type GameRoomState } from "./game-details.js";

const RETRY_AFTER = 5000;

export type OutboxRequest = SiteRequest & {
  type: "start" | "report" | "propose" | "create-game" | "chatters";
};

function deadlineByClock(state: GameRoomState): Deadline | undefined {
  const deadline = state.match && nextDeadline(state.match);
  return deadline && { ...deadline, at: clockTime(state, deadline.at) };
}

/**
 * The outbox. Each state has one report, whose number rises with the state, and a later report replaces an
 * earlier one that was not delivered.
 */
function currentReport(state: GameRoomState): { number: number; report: Report } | undefined {
  const { details, match, events } = state;
  const { setUp, players, changes, aftermath } = details;
  const { terms } = setUp;
  if (isOver(state)) {
    const number = changes + (match?.length ?? 0);
    if (details.acknowledged < number || !aftermath)
      return { number, report: match ? { type: "finished", events } : { type: "cancelled" } };
    const report: Report = { type: "aftermath", news: newsAfterEnd(details), until: expiresAt(state) };
    return { number: number + aftermath.changes, report };
  }
  if (!details.listed) return undefined;
  if (!match || !players) {
    const undecided = setUp.seats.filter(({ accepts }) => !accepts).map(({ player }) => player.id);
    return { number: changes, report: { type: "waiting", terms, players: undecided } };
  }
  if (isLive(terms)) {
    return { number: changes, report: { type: "waiting", terms, players: [], moves: 0 } };
  }
  const deadline = deadlineByClock(state);
  const news = (["undo", "abort"] as const).flatMap((offer): News[] => {
    const from = match.offers[offer];
    return from ? [{ player: players[opponent(from)].id, about: `${offer}-offered` }] : [];
  });
  const report: Report = {
    type: "waiting",
    news,
    terms,
    players: waitingFor(match).map((color) => players[color].id),
    moves: match.game.moveNumber,
    deadline: deadline?.kind === "proposals" ? undefined : deadline?.at,
  };
  return { number: changes + match.length, report };
}

/** The next thing to ask of the site. */
export function nextSiteRequest(state: GameRoomState, now: number): OutboxRequest | undefined {
  const { details, match, events } = state;
  const { id: game, setUp, rematch, players, chatters } = details;
  const ids = playerIds(details);
  if (!match && setUp.status === "starting") {
    const black = chooseBlack(setUp, details.lot);
    return { type: "start", game, terms: setUp.terms, black, white: ids[0] === black ? ids[1] : ids[0] };
  }
  const current = currentReport(state);
  if (current && current.number > details.acknowledged) return { type: "report", game, ...current };
  const deadline = deadlineByClock(state);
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
  if (chatters?.reported === false) return { type: "chatters", game, players: chatters.players };
  return undefined;
}

/** Whether the site has the result. */
export function isSettled({ details, match }: GameRoomState): boolean {
  return match?.result !== undefined && details.acknowledged >= details.changes + match.length;
}

/** When an open set-up is cancelled, or a room whose game is over forgets it. */
export function expiresAt(state: GameRoomState): number {
  const { details, match } = state;
  const kind = details.listed ? "listed" : "live";
  if (match) return clockTime(state, match.endedAt ?? Infinity) + AFTERMATH[kind];
  return details.changedAt + (details.setUp.status === "cancelled" ? AFTERMATH : SET_UP_LIFETIME)[kind];
}

/** When the room must look again at the latest. */
export function wakeAt(state: GameRoomState, now: number): number {
  const due = Math.min(expiresAt(state), deadlineByClock(state)?.at ?? Infinity);
  const retry = now + RETRY_AFTER;
  if (due <= now) return retry;
  return nextSiteRequest(state, now) ? Math.min(due, retry) : due;
}
