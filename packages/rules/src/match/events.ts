import type { Color, Point } from "../index.js";
import type { Offer, Result } from "./match.js";
import type { Terms } from "./terms.js";

/** The highest version of the events that this release folds. A match's first event names the one that it needs. */
export const MATCH_VERSION = 2;

/**
 * One fact about a match, as plain JSON: both the wire format and the stored format. An event carries what was
 * decided (time left, deadlines, the result), so that old matches fold the same when a rule of the house changes.
 * `at` is in milliseconds since 1970.
 */
export type MatchEvent = { at: number } & (
  | { type: "started"; version: number; terms: Terms }
  /** `left` is the mover's clock afterwards, in a match that has one. */
  | { type: "played"; color: Color; point: Point | "pass"; left?: number }
  | { type: "offered" | "declined"; color: Color; offer: Offer }
  | { type: "undone"; color: Color; moves: number; left?: Record<Color, number> }
  | { type: "marking-opened"; deadline?: number }
  | { type: "proposed"; color: Color; dead: Point[] }
  | { type: "fallback-fixed"; dead: Point[]; deadline?: number }
  /** Stones changed sides. A `deadline` is an extension. */
  | { type: "flipped"; color: Color; dead: Point[]; alive: Point[]; deadline?: number }
  | { type: "confirmed" | "resumed" | "connected" | "disconnected"; color: Color }
  | { type: "outage"; from: number; to: number }
  | { type: "ended"; result: Result }
);

export type EventOf<Type extends MatchEvent["type"]> = MatchEvent & { type: Type };
