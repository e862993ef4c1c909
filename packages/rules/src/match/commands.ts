import type { Color, Point } from "../index.js";
import type { MatchEvent } from "./events.js";
import type { Offer } from "./match.js";

/** What a player may ask for in any match. */
export type PlayerAction =
  | {
      type: "play";
      point: Point | "pass";
      /** The number of moves that the sender saw. If there are more or fewer by now, the move is refused. */
      after?: number;
      /** Milliseconds that the player had the turn on screen. The rest, up to half a second, is not charged. */
      thought?: number;
    }
  | { type: "resign" | "leave" | "resume" }
  | { type: "offer" | "accept" | "decline"; offer: Offer }
  /** The dead stones, as this player's device sees them. */
  | { type: "propose"; dead: Point[] }
  | { type: "flip"; point: Point }
  /** Count. `dead` is the marking that the sender saw. */
  | { type: "confirm"; dead: Point[] };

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
