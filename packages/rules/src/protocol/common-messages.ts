// What every room takes and sends.
import * as v from "valibot";
import { ChatLine, ChatText, Id, WholeNumber } from "./fields.js";

/** What a client may add to any message. A value that does not fit is ignored, like any unknown field. */
export const Envelope = v.object({
  /** The sender's own name for the message. The room acts on it once, and answers with `ack` or `refused`. */
  ref: v.fallback(v.optional(Id), undefined),
  /** How many of the match's events the sender had. A command that later ones have outdated is refused. */
  seen: v.fallback(v.optional(WholeNumber), undefined),
});
export type Envelope = v.InferOutput<typeof Envelope>;

export const TO_ANY_ROOM = [
  v.object({ type: v.literal("chat"), text: ChatText }),
  /** Send one every ten seconds, and in answer to `probe`. */
  v.object({ type: v.literal("ping") }),
] as const;
export type MessageToAnyRoom = v.InferOutput<(typeof TO_ANY_ROOM)[number]>;

export const FROM_ANY_ROOM = [
  /** All the chat that you may read, in place of what you had. Only with a ticket. A game's room adds your id. */
  v.object({ type: v.literal("chat-log"), lines: v.array(ChatLine), you: v.optional(Id) }),
  v.object({ type: v.literal("chat"), line: ChatLine }),
  /** The message with this `ref` has had its effect, now or when it first came. */
  v.object({ type: v.literal("ack"), ref: Id }),
  v.object({ type: v.literal("pong"), now: v.number() }),
  /** Asks for a `ping` at once, as timers in a hidden tab may run only once a minute. */
  v.object({ type: v.literal("probe") }),
] as const;
export type MessageFromAnyRoom = v.InferOutput<(typeof FROM_ANY_ROOM)[number]>;

export type CommonRefusal = "malformed" | "too-large" | "too-fast" | "unavailable";

/** Why two players cannot meet or start. A banned or deleted player is unknown. */
export type PairRefusal =
  | "unknown-player"
  | "blocked"
  | "too-many-games"
  | "already-playing"
  | "not-enough-taler"
  | "friendly-only"
  | "ratings-changed";

/** The message changed nothing. */
export const Refused = v.object({
  type: v.literal("refused"),
  reason: v.string(),
  detail: v.optional(v.string()),
  /** The id of whoever the reason concerns. */
  player: v.optional(Id),
  ref: v.optional(Id),
  /** The same message will be taken after this many milliseconds. */
  retryIn: v.optional(v.number()),
});
export type Refused = v.InferOutput<typeof Refused>;

/** Any text passes, as a later release may have further reasons. */
export function reasonSchema<Reason extends string>(): v.GenericSchema<Reason> {
  return v.custom<Reason>((reason) => typeof reason === "string");
}
