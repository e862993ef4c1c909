import type { Color, Point } from "@hinoki-go/rules";
import type { Mistake, Review } from "../review/types.js";

/**
 * Why a move was a mistake, as far as the rules or the solver prove it.
 *
 * After the played move, the player's `stones`
 * - "atari", "self-atari": can be captured at once. They were left in atari, or the move put them there.
 * - "double-atari": can be put in atari together, so that no move saves all.
 * - "ladder", "caught": can be captured whatever the player does, by ataris alone or otherwise.
 * - "dies": can be killed without a ko, while after the better move they live.
 *
 * The opponent's `stones`
 * - "ladder-fails": get out of the atari that was played, and no further ataris capture them.
 * - "already-caught": lose a liberty by the move, but could not have escaped after the better one either. It has no line.
 * - "missed-capture", "missed-double-atari", "missed-catch", "missed-kill": would have met one of those fates by the
 *   better move.
 */
export interface MistakeReason {
  code:
    | "atari"
    | "self-atari"
    | "double-atari"
    | "ladder"
    | "caught"
    | "dies"
    | "ladder-fails"
    | "already-caught"
    | "missed-capture"
    | "missed-double-atari"
    | "missed-catch"
    | "missed-kill";
  stones: Point[];
  /** How it goes, from the answer to the played move; for what was missed, from the better move. */
  line: Point[];
}

/** A move that could have been played in the mistake's place. */
export interface Alternative {
  point: Point | "pass";
  /** Whether it is about as good as the best. */
  isGood: boolean;
}

export interface CoachedMistake extends Mistake {
  /** Best play for both sides after the played move. */
  punishment: (Point | "pass")[];
  reason?: MistakeReason;
  /** The likeliest moves, best first. */
  alternatives: Alternative[];
}

export interface Phase {
  name: "opening" | "middle" | "endgame";
  /** Its first and last move. */
  from: number;
  to: number;
  /** The points that each side's moves lost in it. */
  lost: Record<Color, number>;
}

/** Before this move, its player could kill or save an enclosed group outright. After it, the opponent wins that fight. */
export interface MissedFight {
  move: number;
  goal: "kill" | "live";
  /** As in the solver's `Problem`. */
  target: Point;
  region: Point[];
}

export interface Coaching extends Review {
  /** Up to three mistakes to learn from. No two are about the same point. */
  coached: CoachedMistake[];
  /** Those that the game reached. */
  phases: Phase[];
  /** Looked for only in a review of one color. */
  missedFights: MissedFight[];
}
