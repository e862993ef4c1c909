import * as v from "valibot";
import { LIMITS } from "./limits.js";

/** The id of a player or a game, or the code of an invitation. */
export const Id = v.pipe(
  v.string(),
  v.regex(/^[\w-]{1,40}$/, "An id has up to 40 letters, digits, - and _."),
);

export const WholeNumber = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const Name = v.pipe(v.string(), v.nonEmpty(), v.maxLength(100));

/** A player, as anyone may see them. */
export const PublicPlayer = v.object({
  id: Id,
  name: Name,
  elo: v.number(),
  /** As it is shown: "3d", or "11k?" while the Elo rests on few games. */
  rank: v.string(),
  /** A program, which plays only friendly games. Its name ends in " (bot)". */
  bot: v.optional(v.literal(true)),
});
export type PublicPlayer = v.InferOutput<typeof PublicPlayer>;

export const ChatText = v.pipe(
  v.string(),
  v.maxLength(LIMITS.chatLength, `A line of chat has at most ${LIMITS.chatLength} characters.`),
  // Control characters and direction overrides could make a line pose as someone else's.
  v.transform((text) => text.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]+/gu, " ").trim()),
  v.nonEmpty("A line of chat cannot be empty."),
);

export const ChatLine = v.object({
  from: v.object({ id: Id, name: Name }),
  text: v.string(),
  at: v.number(),
  /** Written by a spectator. The players get these lines when the game is over. */
  spectator: v.optional(v.boolean()),
});
export type ChatLine = v.InferOutput<typeof ChatLine>;
