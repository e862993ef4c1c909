import type { Color, Point } from "../index.js";
import type { PlayerAction } from "../protocol/player-actions.js";
import type { MatchEvent } from "./events.js";

export type { PlayerAction };

/** What only a local match allows. */
export type LocalAction =
  /** Takes back the player's last move, with the reply to it, also out of marking. */
  | { type: "undo" }
  /** Replaces the whole marking. */
  | { type: "mark"; dead: Point[] }
  /** Ends marking with every stone alive. */
  | { type: "count-strictly" };

/** What the host of a match tells it. */
export type HostCommand =
  /** Time has passed: a deadline that is over decides the match. */
  | { type: "tick" }
  /** Stands in for missing proposals once they are due. In a local match it is the only proposal. */
  | { type: "stand-in"; dead: Point[] }
  | { type: "presence"; color: Color; connected: boolean }
  /** The host was down, and that time is charged to nobody. Repeats and overlaps count once. */
  | { type: "outage"; from: number; to: number };

export type Command = ((PlayerAction | LocalAction) & { color: Color }) | HostCommand;

export type Refusal =
  | "occupied"
  | "suicide"
  | "ko"
  | "off-board"
  | "not-your-turn"
  /** The sender had not seen the latest move or marking. */
  | "stale"
  | "too-late"
  | "too-early"
  | "finished"
  | "not-playing"
  | "not-marking"
  | "not-local"
  | "no-undo-when-rated"
  | "nothing-to-undo"
  | "no-offer"
  | "already-offered"
  | "too-many-offers"
  | "already-proposed"
  | "no-stone"
  | "pass-alive"
  | "too-many-flips"
  | "no-resume";

/** The events to store and fold (none, if the command changes nothing), or why not. */
export type Outcome =
  { events: MatchEvent[]; refusal?: undefined } | { refusal: Refusal; events?: undefined };

export function emit(...events: MatchEvent[]): Outcome {
  return { events };
}

export function refuse(refusal: Refusal): Outcome {
  return { refusal };
}
