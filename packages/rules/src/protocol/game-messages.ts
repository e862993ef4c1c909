// What a game's room takes and sends: first the match, then the set-up before it.
import * as v from "valibot";
import type { Refusal } from "../match/commands.js";
import type { MatchEvent } from "../match/events.js";
import {
  FROM_ANY_ROOM,
  reasonSchema,
  Refused,
  TO_ANY_ROOM,
  type CommonRefusal,
  type PairRefusal,
} from "./common-messages.js";
import { Id, PublicPlayer, WholeNumber } from "./fields.js";
import { PLAYER_ACTIONS } from "./player-actions.js";
import { OnlineTerms } from "./terms.js";

const Seat = v.picklist(["black", "white"]);

/** Folding them is the real check. */
export const MatchEvents = v.array(
  v.custom<MatchEvent>((event) => v.is(v.object({ type: v.string(), at: v.number() }), event)),
);

/** Why a room refused a message, if the match itself did not. */
export type RoomRefusal =
  | CommonRefusal
  | "not-a-player"
  | "not-started"
  | "not-finished"
  | "blocked"
  | "already-playing"
  | "too-many-games";

const TO_MATCH = [
  ...TO_ANY_ROOM,
  ...PLAYER_ACTIONS,
  /** After the game: offers or accepts a rematch, or withdraws or declines one. */
  v.object({ type: v.literal("rematch"), want: v.boolean() }),
] as const;
/** What a client sends to a game's room, as JSON. The ticket says who; without one, only `ping` is allowed. */
export type MessageToRoom = v.InferOutput<(typeof TO_MATCH)[number]>;

const FROM_MATCH = [
  ...FROM_ANY_ROOM,
  v.object({ ...Refused.entries, reason: reasonSchema<Refusal | RoomRefusal>() }),
  /** The match: on every connection, when play begins, and when a name changes. */
  v.object({
    type: v.literal("match"),
    now: v.number(),
    players: v.object({ black: PublicPlayer, white: PublicPlayer }),
    /** Missing for a spectator. */
    seat: v.optional(Seat),
    /** How many events are left out for a client that resumes. It has the first of the rest too, to compare. */
    from: v.optional(WholeNumber),
    events: MatchEvents,
  }),
  /** Further events. `from` is how many came before them: if that is not your `match.length`, reconnect. */
  v.object({ type: v.literal("events"), now: v.number(), from: WholeNumber, events: MatchEvents }),
  /** Who wants a rematch or has said no; once both want it, the id of the new game. `closed`: an account has gone. */
  v.object({
    type: v.literal("rematch"),
    offeredBy: v.optional(Seat),
    declinedBy: v.optional(Seat),
    game: v.optional(Id),
    closed: v.optional(v.literal(true)),
  }),
  /** The site knows something new about this game, such as whom it waits for, or a player's name. */
  v.object({ type: v.literal("noted") }),
  /** The site has stored the result, with points, Elo and Taler. */
  v.object({ type: v.literal("settled") }),
  /** The room no longer holds this game, and closes. The site has it if it was played. Do not reconnect. */
  v.object({ type: v.literal("gone") }),
] as const;
/** What a game's room sends, as JSON. Ignore types that you do not know. */
export type MessageFromRoom = v.InferOutput<(typeof FROM_MATCH)[number]>;

const TO_SET_UP = [
  /** Proposes other terms, which the sender thereby accepts. With `from`, the terms they saw, a crossing change stays. */
  v.object({ type: v.literal("change-terms"), terms: OnlineTerms, from: v.optional(OnlineTerms) }),
  v.object({ type: v.literal("accept-terms"), revision: WholeNumber }),
  v.object({ type: v.literal("cancel") }),
] as const;
export type SetUpAction = v.InferOutput<(typeof TO_SET_UP)[number]>;

const SetUpSeat = v.object({
  player: PublicPlayer,
  accepts: v.boolean(),
  /** The terms that this player last accepted, or else the first: what differs from them is news to the player. */
  known: OnlineTerms,
});
export type SetUpSeat = v.InferOutput<typeof SetUpSeat>;

const SetUp = v.object({
  /** The challenger comes first, and counts as the weaker of two equals. */
  seats: v.tuple([SetUpSeat, SetUpSeat]),
  terms: OnlineTerms,
  /** Rises with every change of terms. */
  revision: WholeNumber,
  /** `starting`: both accept, and the site is being asked. */
  status: v.picklist(["open", "starting", "cancelled"]),
  /** Why the game did not start on these terms, or would not. */
  problem: v.optional(v.object({ reason: reasonSchema<PairRefusal>(), player: v.optional(Id) })),
  /** Missing if the set-up expired. */
  cancelledBy: v.optional(Id),
});
export type SetUp = v.InferOutput<typeof SetUp>;

export const MessageToGame = v.variant("type", [...TO_MATCH, ...TO_SET_UP]);
export type MessageToGame = v.InferOutput<typeof MessageToGame>;

export const MessageFromGame = v.variant("type", [
  ...FROM_MATCH,
  /** On every connection before play, and after every change. `present` holds the ids of connected players. */
  v.object({ type: v.literal("set-up"), setUp: SetUp, present: v.array(Id) }),
]);
export type MessageFromGame = v.InferOutput<typeof MessageFromGame>;
