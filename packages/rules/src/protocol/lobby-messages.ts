// What the lobby takes and sends.
import * as v from "valibot";
import {
  FROM_ANY_ROOM,
  reasonSchema,
  Refused,
  TO_ANY_ROOM,
  type CommonRefusal,
  type PairRefusal,
} from "./common-messages.js";
import { ChatLine, Id, Name, PublicPlayer } from "./fields.js";
import { OnlineTerms, Wishes } from "./terms.js";

export const MessageToLobby = v.variant("type", [
  ...TO_ANY_ROOM,
  /** Challenges someone who is here, or accepts their challenge. */
  v.object({ type: v.literal("challenge"), player: Id }),
  v.object({ type: v.literal("accept"), player: Id }),
  /** Declines a player's challenge, or withdraws one to them. */
  v.object({ type: v.literal("decline"), player: Id }),
  /** Opens the set-up of a correspondence game, which the other player answers later. */
  v.object({ type: v.literal("challenge-by-name"), name: Name, terms: OnlineTerms }),
  v.object({ type: v.literal("seek"), wishes: Wishes }),
  v.object({ type: v.literal("stop-seeking") }),
  v.object({ type: v.literal("invite") }),
  v.object({ type: v.literal("read-invitation"), code: Id }),
  v.object({ type: v.literal("accept-invitation"), code: Id }),
  /** Answers `game`, which is otherwise sent again on the next connection. */
  v.object({ type: v.literal("going") }),
]);
export type MessageToLobby = v.InferOutput<typeof MessageToLobby>;

export type LobbyRefusal =
  | PairRefusal
  | CommonRefusal
  | "yourself"
  | "not-here"
  | "no-challenge"
  | "too-many-challenges"
  | "not-correspondence"
  | "no-invitation";

const Challenge = v.object({
  from: PublicPlayer,
  to: PublicPlayer,
  /** Where the set-up will begin. */
  terms: OnlineTerms,
  expires: v.number(),
});
export type Challenge = v.InferOutput<typeof Challenge>;

export const RunningGame = v.object({ id: Id, black: PublicPlayer, white: PublicPlayer, terms: OnlineTerms });
export type RunningGame = v.InferOutput<typeof RunningGame>;

export const MessageFromLobby = v.variant("type", [
  ...FROM_ANY_ROOM,
  v.object({ ...Refused.entries, reason: reasonSchema<LobbyRefusal>() }),
  /** On every connection. The players of running live games are here too, whether listed in `people` or not. */
  v.object({
    type: v.literal("lobby"),
    now: v.number(),
    you: PublicPlayer,
    people: v.array(PublicPlayer),
    games: v.array(RunningGame),
    chat: v.array(ChatLine),
    /** A `game` message follows, as a game was found while you were away. */
    called: v.optional(v.literal(true)),
  }),
  /** Changes, gathered for a moment. Someone in `joined` replaces an entry with the same id. */
  v.object({ type: v.literal("people"), joined: v.array(PublicPlayer), left: v.array(Id) }),
  v.object({ type: v.literal("games"), started: v.array(RunningGame), ended: v.array(Id) }),
  /** Your open challenges in both directions, and your search for a quick game, whenever they change. */
  v.object({
    type: v.literal("yours"),
    challenges: v.array(Challenge),
    seek: v.optional(v.object({ wishes: Wishes, since: v.number() })),
  }),
  /** Your challenge came to nothing. */
  v.object({
    type: v.literal("unanswered"),
    by: PublicPlayer,
    reason: v.picklist(["declined", "expired", "left"]),
  }),
  /** The code of your invitation link. */
  v.object({ type: v.literal("invitation"), code: Id }),
  /** Answers `read-invitation`. */
  v.object({ type: v.literal("invited"), by: PublicPlayer }),
  /** Go to this game's set-up. */
  v.object({ type: v.literal("game"), id: Id }),
]);
export type MessageFromLobby = v.InferOutput<typeof MessageFromLobby>;
