import type { Color, Point } from "@hinoki-go/rules";

interface OwnPosition {
  /** Up to 16 digits and small letters. The same position gives the same id on every device. */
  id: string;
  /** The whole board, for `Position.fromDiagram`: rows of `X`, `O` and `.`. No ko bars a point in it. */
  diagram: string;
  toPlay: Color;
  /** The number of the move that was played here, from 1. */
  move: number;
  played: Point | "pass";
}

/** Asks for one move that is better than the one played. */
export interface MistakePuzzle extends OwnPosition {
  kind: "mistake";
  /** Up to 12 moves that are about as good as the best, which is the first. */
  accepted: Point[];
  /** Up to 6 moves of best play, beginning with the best. */
  line: Point[];
  /** Up to 6 moves that follow `played`. */
  punishment: Point[];
}

/** The solver has proven that the side to play wins it outright, and that `played` does not. */
export interface LifeAndDeathPuzzle extends OwnPosition {
  kind: "life-and-death";
  goal: "kill" | "live";
  /** With `region`, the solver's `Problem`. Its wall is closed. */
  target: Point;
  region: Point[];
}

/** A position from a reviewed game, as plain data. */
export type OwnPuzzle = MistakePuzzle | LifeAndDeathPuzzle;

declare global {
  interface HTMLElementEventMap {
    "go-puzzles": CustomEvent<OwnPuzzle[]>;
  }
}
