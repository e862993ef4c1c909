import type { ChatLine, PublicPlayer } from "@hinoki-go/rules/match";
import * as v from "valibot";
import { ChatText, Id, Name } from "./fields.js";
import type { RunningGame } from "./room-requests.js";
import type { PairRefusal } from "./site-requests.js";
import { OnlineTerms, Wishes } from "./terms.js";

export const MessageToLobby = v.variant("type", [
  v.object({ type: v.literal("chat"), text: ChatText }),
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
  v.object({ type: v.literal("ping") }),
]);
export type MessageToLobby = v.InferOutput<typeof MessageToLobby>;

export type LobbyRefusal =
  | PairRefusal
  | "malformed"
  | "too-large"
  | "too-fast"
  | "unavailable"
  | "yourself"
  | "not-here"
  | "no-challenge"
  | "too-many-challenges"
  | "not-correspondence"
  | "no-invitation";

export interface Challenge {
  from: PublicPlayer;
  to: PublicPlayer;
  /** Where the set-up will begin. */
  terms: OnlineTerms;
  expires: number;
}

export type MessageFromLobby =
  /** On every connection. The players of running live games are here too, whether listed in `people` or not. */
  | {
      type: "lobby";
      now: number;
      you: PublicPlayer;
      people: PublicPlayer[];
      games: RunningGame[];
      chat: ChatLine[];
      /** A `game` message follows, as a game was found while you were away. */
      called?: true;
    }
  /** Changes, gathered for a moment. Someone in `joined` replaces an entry with the same id. */
  | { type: "people"; joined: PublicPlayer[]; left: string[] }
  | { type: "games"; started: RunningGame[]; ended: string[] }
  | { type: "chat"; line: ChatLine }
  | { type: "chat-log"; lines: ChatLine[] }
  /** Your open challenges in both directions, and your search for a quick game, whenever they change. */
  | { type: "yours"; challenges: Challenge[]; seek?: { wishes: Wishes; since: number } }
  /** Your challenge came to nothing. */
  | { type: "unanswered"; by: PublicPlayer; reason: "declined" | "expired" | "left" }
  /** The code of your invitation link. */
  | { type: "invitation"; code: string }
  /** Answers `read-invitation`. */
  | { type: "invited"; by: PublicPlayer }
  /** Go to this game's set-up. */
  | { type: "game"; id: string }
  /** `player` is the id of whoever the reason concerns. */
  | { type: "refused"; reason: LobbyRefusal; detail?: string; player?: string }
  | { type: "pong"; now: number }
  | { type: "probe" };
