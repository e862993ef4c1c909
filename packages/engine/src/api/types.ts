import type { Color, Point } from "@hinoki-go/rules";

export const LEVELS = ["beginner", "easy", "medium", "strong"] as const;
export type Level = (typeof LEVELS)[number];

/** As Go servers write it: "12k" is 12 kyu, and "1d" is 1 dan. */
export type Rank = `${number}${"k" | "d"}`;

export interface EngineOptions {
  /** False plays by playouts alone, and never downloads the network. */
  network?: boolean;
  /** False thinks on the calling thread, in slices of a few milliseconds, as where workers are forbidden. */
  worker?: boolean;
  /**
   * How many workers search together, up to 16. By default one less than the device has cores, at most four, and at
   * most two on a touch screen.
   */
  workers?: number;
  /** Makes a whole series of calls repeatable, as long as each is limited by `playouts`. */
  seed?: number;
}

export interface Progress {
  /** How much of the work is done, from 0 to 1. */
  fraction: number;
  playouts: number;
}

export interface JobOptions<News = Progress> {
  /** Aborting rejects the call at once, with the signal's reason. */
  signal?: AbortSignal;
  /** Called at most 20 times a second. */
  onProgress?: (progress: News) => void;
  /** With `playouts` and no `timeMs`, the same seed gives the same answer. */
  seed?: number;
  /** How many games to play to their end. */
  playouts?: number;
  /** The longest time to think. */
  timeMs?: number;
}

export interface PonderOptions extends JobOptions {
  /** Whether the count will take every stone as alive. The engine then captures dead stones before it passes. */
  captureDead?: boolean;
}

export interface MoveOptions extends PonderOptions {
  /** "strong" by default. */
  level?: Level;
  /** In place of a level, one of `RANKS`, such as "12k". */
  rank?: Rank;
  /** False plays a lost game to its end. */
  resign?: boolean;
  avoid?: AvoidedMoves[];
  /** Gets what the search thinks, as often as `onProgress` is called. */
  onAnalysis?: (analysis: Analysis) => void;
}

/** Why the engine passed or resigned. The figures are from its own side. */
export interface Reason {
  /** It passes `ahead` or `behind` when nothing is left to gain, and resigns when the game is `hopeless`. */
  code: "ahead" | "behind" | "hopeless";
  /** Its lead in points, below 0 when it is behind. */
  lead: number;
  /** Its chance of winning, from 0 to 1. */
  winRate: number;
}

export interface MoveResult {
  point: Point | "pass" | "resign";
  /** Given with every pass and resignation. */
  reason?: Reason;
  /** Black's chance of winning, from 0 to 1. */
  winRate: number;
  /** Black's expected lead, after komi. */
  score: number;
  /** The games played to their end for this move. */
  playouts: number;
  /** False if the network was switched off, could not be downloaded, or WebAssembly is forbidden. */
  usedNetwork: boolean;
}

export interface Estimate {
  /** Black's chance of winning, from 0 to 1. */
  winRate: number;
  /** Black's expected lead, after komi. */
  score: number;
  /** For every point, from +1 for surely Black's to -1 for surely White's. */
  ownership: Record<Point, number>;
  /** False as for a move. The figures are then rough, most of all on a large board. */
  usedNetwork?: boolean;
}

/** A move that the analysis has read. The figures are Black's, after it. */
export interface AnalyzedMove {
  point: Point | "pass";
  winRate: number;
  score: number;
  /** How many positions were judged behind it. Figures from fewer than ten are rough. */
  visits: number;
  /** How likely the move seemed before any reading, from 0 to 1. */
  prior: number;
  /** Best play for both sides, beginning with `point`. */
  continuation: (Point | "pass")[];
}

export interface Analysis extends Estimate {
  /** Best first, and never none. */
  candidates: AnalyzedMove[];
}

export interface AnalysisProgress extends Progress, Analysis {}

/** With neither `playouts` nor `timeMs`, it goes on until it is aborted or its tree is full. */
export interface AnalyzeOptions extends JobOptions<AnalysisProgress> {
  /** Up to eight legal moves that are among the candidates however bad they are, such as the one that was played. */
  include?: (Point | "pass")[];
  avoid?: AvoidedMoves[];
}

/** Moves that one color may not make within the first `untilDepth` moves. With no other move left, it passes. */
export interface AvoidedMoves {
  color: Color;
  points: (Point | "pass")[];
  untilDepth: number;
}
