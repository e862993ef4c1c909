import * as v from "valibot";
import { LIMITS } from "./limits.js";

/** The id of a player or a game, or the code of an invitation. */
export const Id = v.pipe(
  v.string(),
  v.regex(/^[\w-]{1,40}$/, "An id has up to 40 letters, digits, - and _."),
);

export const WholeNumber = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const Name = v.pipe(v.string(), v.nonEmpty(), v.maxLength(100));

export const Player = v.object({ id: Id, name: Name, elo: v.number(), rank: v.string() });

export const ChatText = v.pipe(
  v.string(),
  v.maxLength(LIMITS.chatLength, `A line of chat has at most ${LIMITS.chatLength} characters.`),
  // Control characters and direction overrides could make a line pose as someone else's.
  v.transform((text) => text.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]+/gu, " ").trim()),
  v.nonEmpty("A line of chat cannot be empty."),
);

/** Twelve characters with 60 random bits, none of which is mistaken for another when read out. */
export function randomId(): string {
  const alphabet = "0123456789abcdefghjkmnpqrstvwxyz";
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => alphabet[byte % 32]).join("");
}
