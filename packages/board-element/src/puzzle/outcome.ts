/**
 * What is proven of the group. "lives" is a life that is not known to be "two-eyes" or "seki", and "no-room" a death
 * inside a loose wall. A "ko" is the puzzle's best result; it is "only-ko" if the puzzle can be won outright.
 * "unlisted" is a move that the author did not judge and nothing could be proven of.
 */
export type PuzzleOutcome =
  "two-eyes" | "seki" | "lives" | "dies" | "no-room" | "captured" | "ko" | "only-ko" | "unlisted";
