import type { CaptureIdea } from "@hinoki-go/engine/puzzles";
import type { Work } from "@hinoki-go/engine/solver";
import type { Game, Point } from "@hinoki-go/rules";
import type { ReactiveElement } from "lit";
import type { PuzzleText } from "../language/en/puzzle.js";
import type { Mark } from "../paint/scene.js";
import type { PuzzleOutcome } from "./outcome.js";

/** The answer to the player's move. Without a verdict the puzzle goes on. */
export interface Ruling {
  readonly verdict?: "solved" | "failed" | undefined;
  readonly reply?: Point | "pass" | undefined;
  readonly outcome?: PuzzleOutcome | undefined;
}

export interface Notes {
  readonly marks: readonly Mark[];
  readonly comment?: string | undefined;
}

/** One puzzle, and all that is known about its moves. Each `game` began with `start`. */
export interface PuzzleJudge {
  readonly start: Game;
  readonly view: readonly Point[];
  readonly goal?: "kill" | "live" | undefined;
  /** The only points that the player may choose, and the stones among them. */
  readonly region?: readonly Point[] | undefined;
  readonly idea?: CaptureIdea | undefined;
  /** The player may not play on after a wrong move. */
  readonly endsAtMistake?: boolean;
  /** For a kind of puzzle with words of its own: what lays them over the element's. */
  wordingFor?(host: ReactiveElement): (text: PuzzleText) => PuzzleText;
  /** Reads ahead while the player thinks. */
  prepare(): Work<void>;
  /** Judges the player's last move. */
  rule(game: Game): Work<Ruling>;
  /** How play goes on from here, until the point is plain. */
  line(game: Game): Work<readonly (Point | "pass")[]>;
  /** How the line that has ended here turned out. */
  outcome(game: Game): Work<PuzzleOutcome | undefined>;
  notes(game: Game): Notes;
  /** The stones that are doomed if the outcome is "dies". */
  group(game: Game): Point[];
}
