import { COLORS } from "../color.js";
import type { Color, Game, Point } from "../index.js";
import type { Terms } from "./terms.js";

/** Past this many events a match takes no more offers and notes no more absences, so that it can always be stored. */
export const EVENT_LIMIT = 10_000;

export type Offer = "undo" | "abort";

export interface Clock {
  /** Milliseconds that each player had when the current turn began. */
  left: Record<Color, number>;
  /** When the current turn, or the current stage of marking, began. Outages move it forward. */
  since: number;
  /** Milliseconds of play before the current turn. */
  played: number;
  /** The end of the last outage that was credited. */
  creditedUntil: number;
}

/** The phase in which dead stones are agreed. All lists of points are sorted. */
export interface Marking {
  proposals: Partial<Record<Color, Point[]>>;
  /** The stones that both proposals call dead. Until it is known, nothing can be flipped or confirmed. */
  fallback?: Point[];
  /** The stones now marked dead. */
  dead: Point[];
  confirmed: Record<Color, boolean>;
  /** When the proposals are due or, once there is a fallback, when marking ends. None in a local match. */
  deadline?: number;
  extensions: number;
  flips: Record<Color, number>;
}

export interface Count {
  /** Both confirmed this marking, or time ran out and the fallback or every stone on the board was scored. */
  basis: "agreed" | "fallback" | "strict";
  dead: Point[];
  black: number;
  white: number;
  /** Black's lead. */
  margin: number;
}

export interface Result {
  /** Missing after an abort or a drawn count. */
  winner?: Color;
  reason: "count" | "resignation" | "time" | "left" | "abort";
  count?: Count;
  /** Whether points, Elo and Taler move: the terms were rated, and the game was long enough. */
  rated: boolean;
}

/** A game being played. It is never changed in place, and is always the fold of its events. */
export interface Match {
  terms: Terms;
  game: Game;
  phase: "playing" | "marking" | "finished";
  /** How many events have been folded in. */
  length: number;
  startedAt: number;
  firstMoveAt?: number;
  lastMoveAt?: number;
  endedAt?: number;
  clock: Clock;
  /** The mover's clock after each of the game's moves, in a match that has one. */
  leftAfterMoves?: readonly number[];
  /** Since when a player has been disconnected. */
  away: Partial<Record<Color, number>>;
  /** Who made each open offer. */
  offers: Partial<Record<Offer, Color>>;
  /** Offers declined since the last move, which cannot be made again before the next. */
  declined: { offer: Offer; from: Color }[];
  usedUndo: boolean;
  /** Present in the marking phase only. */
  marking?: Marking;
  /** The number of moves at which play was resumed. From then on, a count without agreement is strict. */
  resumedAt?: number;
  /** The opponent's stones that each player has called dead. */
  claims: Record<Color, Point[]>;
  result?: Result;
}

/** The players who have to act: the one to move or, in marking, whoever has not confirmed. */
export function waitingFor({ phase, game, marking }: Match): Color[] {
  if (phase === "playing") return [game.toPlay];
  return marking ? COLORS.filter((color) => !marking.confirmed[color]) : [];
}
