import type { Coaching } from "@hinoki-go/engine";
import type { Color, Game, Point } from "@hinoki-go/rules";
import { fingerprint } from "./fingerprint.js";

const MOST = { accepted: 12, line: 6 };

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

const untilPass = (line: readonly Point[]): Point[] =>
  line.slice(0, line.includes("pass") ? line.indexOf("pass") : undefined).slice(0, MOST.line);

/** `after` gives the game just after the move with a number. Where a position is both kinds, the proof wins. */
export function ownPuzzles({ coached, missedFights }: Coaching, after: (move: number) => Game): OwnPuzzle[] {
  const positionOf = (move: number): OwnPosition[] => {
    const { previous, lastMove } = after(move);
    if (!previous || !lastMove || previous.barredPoints().length > 0) return [];
    const [diagram, toPlay] = [`${previous.position}`, lastMove.color];
    return [{ id: fingerprint(toPlay + diagram), diagram, toPlay, move, played: lastMove.point }];
  };
  const fights = missedFights.flatMap(({ move, ...fight }) =>
    positionOf(move).map((position): OwnPuzzle => ({ ...position, kind: "life-and-death", ...fight })),
  );
  const mistakes = coached.flatMap(({ move, better, alternatives, continuation, punishment }) => {
    const good = alternatives.filter(({ point, isGood }) => isGood && point !== "pass");
    const accepted = good.map(({ point }) => point).slice(0, MOST.accepted);
    const lines = { line: untilPass(continuation), punishment: untilPass(punishment) };
    const positions = better === "pass" ? [] : positionOf(move);
    return positions.map((position): OwnPuzzle => ({ ...position, kind: "mistake", accepted, ...lines }));
  });
  return [...fights, ...mistakes].filter(
    ({ id }, index, all) => all.findIndex((each) => each.id === id) === index,
  );
}

declare global {
  interface HTMLElementEventMap {
    "go-puzzles": CustomEvent<OwnPuzzle[]>;
  }
}
