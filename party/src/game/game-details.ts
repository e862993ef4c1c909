import type { Color } from "@hinoki-go/rules";
import { isLive, type Match, type MatchEvent, type PublicPlayer, type Terms } from "@hinoki-go/rules/match";
import type { OnlineTerms, SetUp } from "@hinoki-go/rules/protocol";
import type { RoomRequest } from "../protocol/room-requests.js";
import { openSetUp, withSeated } from "./set-up.js";

/** All that a room stores about its game, apart from the match's events and the chat. */
export interface GameDetails {
  /** PartyKit cannot tell a room its id after an alarm has woken it. */
  id: string;
  setUp: SetUp;
  /** The player whom the lot fell on. It is drawn at the outset and kept secret, so asking again changes nothing. */
  lot: string;
  /** Known once play has begun. */
  players?: Record<Color, PublicPlayer>;
  /** How often the set-up has changed, its start included, and when it last did. */
  changes: number;
  changedAt: number;
  /** The terms are or were correspondence, so the site lists whom the game waits for. */
  listed: boolean;
  /** The number of the last report that the site acknowledged. */
  acknowledged: number;
  /** Players who were banned or deleted, and whose game is to end. */
  evicted: string[];
  rematch?: Rematch;
  /** From the end of a listed game or set-up on: who has not seen its last news, and how often that has changed. */
  aftermath?: { unseen: string[]; changes: number };
  /** The spectators who have written in the chat, and whether the site knows them all. */
  chatters?: { players: string[]; reported: boolean };
  /** How far the match's time is ahead of the clock, which was set back during play. */
  ahead?: number;
}

export interface Rematch {
  offeredBy?: Color;
  declinedBy?: Color;
  /** Chosen once both want it, and told once the site has `created` it. */
  game?: string;
  created?: boolean;
}

/** A game's room, as it is in memory. */
export interface GameRoomState {
  details: GameDetails;
  events: MatchEvent[];
  match?: Match;
}

/** `coin` is 0 or 1: the seat that the lot falls on, unless the request names Black. */
export function newGameDetails(
  request: RoomRequest & { type: "create" },
  coin: number,
  now: number,
): GameDetails {
  const { game: id, players, terms, accepted, black: lot = players[coin].id } = request;
  const setUp = openSetUp(players, terms, accepted);
  const empty = { id, setUp, lot, changes: 0, changedAt: now, listed: false, acknowledged: 0, evicted: [] };
  return withSetUp(empty, setUp, now);
}

export function withSetUp(details: GameDetails, setUp: SetUp, now: number): GameDetails {
  const listed = details.listed || !isLive(setUp.terms);
  return { ...details, setUp, listed, changes: details.changes + 1, changedAt: now };
}

/** The details with a player's new name, and before play also with their new rating. The same if nothing is new. */
export function withPlayer(details: GameDetails, player: PublicPlayer, now: number): GameDetails {
  const { setUp, players } = details;
  const seated = withSeated(setUp, player);
  if (!players) {
    if (seated === setUp) return details;
    return seated.revision === setUp.revision
      ? { ...details, setUp: seated }
      : withSetUp(details, seated, now);
  }
  const color = seatOf(details, player.id);
  if (!color || players[color].name === player.name) return details;
  return {
    ...details,
    setUp: seated,
    players: { ...players, [color]: { ...players[color], name: player.name } },
  };
}

/** The time in which a match's events and deadlines are dated. It never goes back behind an event. */
export function matchTime(state: GameRoomState | undefined, clock: number): number {
  return clock + (state?.details.ahead ?? 0);
}

/** What the clock shows at a time of the match. */
export function clockTime({ details }: GameRoomState, time: number): number {
  return time - (details.ahead ?? 0);
}

export function playerIds({ setUp }: GameDetails): [string, string] {
  return [setUp.seats[0].player.id, setUp.seats[1].player.id];
}

export function seatedAs(details: GameDetails | undefined, player: string): PublicPlayer | undefined {
  return details?.setUp.seats.find((seat) => seat.player.id === player)?.player;
}

export function seatOf({ players }: GameDetails, player: string | undefined): Color | undefined {
  return players && (["black", "white"] as const).find((color) => players[color].id === player);
}

export function matchTerms({ colors, ...terms }: OnlineTerms): Terms {
  return terms;
}
