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
import { rankGap } from "./ranks.js";
import { OnlineTerms, Wishes } from "./terms.js";

const Rank = v.pipe(
  v.string(),
  v.regex(/^(([12]?[1-9]|[123]0)k|[1-9]d)$/, "A rank is 30k to 1k, or 1d to 9d."),
);

const OFFER = {
  terms: OnlineTerms,
  /** Who may take it, both ends included. Without it, anyone. */
  ranks: v.optional(
    v.pipe(
      v.object({ weakest: Rank, strongest: Rank }),
      v.check(
        ({ weakest, strongest }) => rankGap(strongest, weakest) >= 0,
        "The weakest rank cannot be above the strongest.",
      ),
    ),
  ),
  /** Handicap, komi and colors follow from the two ranks, and the game is friendly. */
  fair: v.optional(v.boolean()),
};

export const MessageToLobby = v.variant("type", [
  ...TO_ANY_ROOM,
  /** Challenges someone who is here, or accepts their challenge. */
  v.object({ type: v.literal("challenge"), player: Id }),
  v.object({ type: v.literal("accept"), player: Id }),
  /** Declines a player's challenge, or withdraws one to them. */
  v.object({ type: v.literal("decline"), player: Id }),
  /** Opens the set-up of a correspondence game, which the other player answers later. */
  v.object({ type: v.literal("challenge-by-name"), name: Name, terms: OnlineTerms }),
  /** Posts a challenge that anyone who fits may take. */
  v.object({ type: v.literal("post-challenge"), ...OFFER }),
  v.object({ type: v.literal("take-challenge"), id: Id }),
  v.object({ type: v.literal("withdraw-challenge"), id: Id }),
  /** Whether this socket gets the lists and the chat. One opened with `?presence` begins without. */
  v.object({ type: v.literal("follow"), lists: v.boolean() }),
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
  | "no-invitation"
  | "already-taken"
  | "out-of-range"
  | "friendly-only"
  | "list-full";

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

const OpenChallenge = v.object({ id: Id, by: PublicPlayer, ...OFFER, expires: v.number() });
export type OpenChallenge = v.InferOutput<typeof OpenChallenge>;

/** The players of running live games are here too, whether listed in `people` or not. */
const LISTS = {
  people: v.array(PublicPlayer),
  games: v.array(RunningGame),
  chat: v.array(ChatLine),
  openChallenges: v.array(OpenChallenge),
};

export const MessageFromLobby = v.variant("type", [
  ...FROM_ANY_ROOM,
  v.object({ ...Refused.entries, reason: reasonSchema<LobbyRefusal>() }),
  /** On every connection. With `?presence`, the lists are empty. */
  v.object({
    type: v.literal("lobby"),
    now: v.number(),
    you: PublicPlayer,
    ...LISTS,
    /** Your own open challenges. */
    posted: v.array(OpenChallenge),
    /** A `game` message follows, as a game was found while you were away. */
    called: v.optional(v.literal(true)),
  }),
  /** Answers `follow`. */
  v.object({ type: v.literal("lists"), ...LISTS }),
  /** Changes, gathered for a moment. Someone in `joined` replaces an entry with the same id. */
  v.object({ type: v.literal("people"), joined: v.array(PublicPlayer), left: v.array(Id) }),
  v.object({ type: v.literal("games"), started: v.array(RunningGame), ended: v.array(Id) }),
  v.object({ type: v.literal("open-challenges"), posted: v.array(OpenChallenge), closed: v.array(Id) }),
  /** Your own open challenges, whenever they change. */
  v.object({ type: v.literal("posted"), challenges: v.array(OpenChallenge) }),
  /** `GET /api/open-games` may have a new answer. */
  v.object({ type: v.literal("your-games-changed") }),
  /** Your challenges in both directions, and your search for a quick game, whenever they change. */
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
