import type { Color } from "../index.js";
import type { PlayerAction, Refusal } from "./commands.js";
import type { MatchEvent } from "./events.js";

/** A player, as anyone may see them. */
export interface PublicPlayer {
  id: string;
  name: string;
  elo: number;
  /** As it is shown: "3d", or "11k?" while the Elo rests on few games. */
  rank: string;
}

/** What is left of a deleted account's name. Nobody can choose it. */
export const DELETED_NAME = "?";

export interface ChatLine {
  from: { id: string; name: string };
  text: string;
  at: number;
  /** Written by a spectator. The players get these lines when the game is over. */
  spectator?: boolean;
}

/** What a client sends to a game's room, as JSON. The ticket says who; without one, only `ping` is allowed. */
export type MessageToRoom =
  | PlayerAction
  | { type: "chat"; text: string }
  /** After the game: offers or accepts a rematch, or withdraws or declines one. */
  | { type: "rematch"; want: boolean }
  /** Send one every ten seconds, and in answer to `probe`. */
  | { type: "ping" };

/** Why a room refused a message, if the match itself did not. */
export type RoomRefusal =
  | "malformed"
  | "too-large"
  | "too-fast"
  | "not-a-player"
  | "not-started"
  | "not-finished"
  | "blocked"
  | "already-playing"
  | "too-many-games"
  | "unavailable";

/** What a game's room sends, as JSON. Ignore types that you do not know. */
export type MessageFromRoom =
  /** The whole match: on every connection, when play begins, and when a name changes. `seat` is missing for a spectator. */
  | { type: "match"; now: number; players: Record<Color, PublicPlayer>; seat?: Color; events: MatchEvent[] }
  /** Further events. `from` is how many came before them: if that is not your `match.length`, reconnect. */
  | { type: "events"; now: number; from: number; events: MatchEvent[] }
  | { type: "refused"; reason: Refusal | RoomRefusal; detail?: string }
  /** All the chat that you may read, in place of what you had. Only with a ticket. */
  | { type: "chat-log"; lines: ChatLine[] }
  | { type: "chat"; line: ChatLine }
  /** Who wants a rematch or has said no; once both want it, the id of the new game. `closed`: an account has gone. */
  | { type: "rematch"; offeredBy?: Color; declinedBy?: Color; game?: string; closed?: true }
  /** The site knows something new about this game, such as whom it waits for, or a player's name. */
  | { type: "noted" }
  /** The site has stored the result, with points, Elo and Taler. */
  | { type: "settled" }
  | { type: "pong"; now: number }
  /** Asks for a `ping` at once, as timers in a hidden tab may run only once a minute. */
  | { type: "probe" }
  /** The room no longer holds this game, and closes. The site has it if it was played. Do not reconnect. */
  | { type: "gone" };
