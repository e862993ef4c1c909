// The messages of a match are typed in @hinoki-go/rules/match. Those of the set-up before it are added here.
import type { MessageFromRoom, MessageToRoom, PublicPlayer } from "@hinoki-go/rules/match";
import * as v from "valibot";
import { ChatText, WholeNumber } from "./fields.js";
import type { PairRefusal } from "./site-requests.js";
import { OnlineTerms } from "./terms.js";

export type SetUpAction =
  /** Proposes other terms, which the sender thereby accepts. With `from`, the terms they saw, a crossing change stays. */
  | { type: "change-terms"; terms: OnlineTerms; from?: OnlineTerms }
  | { type: "accept-terms"; revision: number }
  | { type: "cancel" };

export type MessageToGame = MessageToRoom | SetUpAction;

const Point = v.pipe(v.string(), v.regex(/^[A-Z]\d\d?$/, 'A point is written like "D4".'));
const Dead = v.pipe(v.array(Point), v.maxLength(361));

export const MessageToGame: v.GenericSchema<unknown, MessageToGame> = v.variant("type", [
  v.object({
    type: v.literal("play"),
    point: v.union([v.literal("pass"), Point]),
    after: v.optional(WholeNumber),
    thought: v.optional(v.pipe(v.number(), v.minValue(0))),
  }),
  v.object({ type: v.picklist(["resign", "leave", "resume"]) }),
  v.object({ type: v.picklist(["offer", "accept", "decline"]), offer: v.picklist(["undo", "abort"]) }),
  v.object({ type: v.literal("propose"), dead: Dead }),
  v.object({ type: v.literal("flip"), point: Point }),
  v.object({ type: v.literal("confirm"), dead: Dead }),
  v.object({ type: v.literal("chat"), text: ChatText }),
  v.object({ type: v.literal("rematch"), want: v.boolean() }),
  v.object({ type: v.literal("ping") }),
  v.object({ type: v.literal("change-terms"), terms: OnlineTerms, from: v.optional(OnlineTerms) }),
  v.object({ type: v.literal("accept-terms"), revision: WholeNumber }),
  v.object({ type: v.literal("cancel") }),
]);

export interface SetUpSeat {
  player: PublicPlayer;
  accepts: boolean;
  /** The terms that this player last accepted, or else the first: what differs from them is news to the player. */
  known: OnlineTerms;
}

export interface SetUp {
  /** The challenger comes first, and counts as the weaker of two equals. */
  seats: [SetUpSeat, SetUpSeat];
  terms: OnlineTerms;
  /** Rises with every change of terms. */
  revision: number;
  /** `starting`: both accept, and the site is being asked. */
  status: "open" | "starting" | "cancelled";
  /** Why the game did not start on these terms, or would not. */
  problem?: { reason: PairRefusal; player?: string };
  /** Missing if the set-up expired. */
  cancelledBy?: string;
}

export type MessageFromGame =
  | MessageFromRoom
  /** On every connection before play, and after every change. `present` holds the ids of connected players. */
  | { type: "set-up"; setUp: SetUp; present: string[] };
