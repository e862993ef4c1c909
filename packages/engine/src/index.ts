export { createEngine, type Engine } from "./api/engine.js";
export { EngineError, type EngineErrorCode } from "./api/error.js";
export { LEVEL_RANKS, RANKS } from "./api/ranks.js";
export {
  type Analysis,
  type AnalysisProgress,
  type AnalyzedMove,
  type AnalyzeOptions,
  type AvoidedMoves,
  type EngineOptions,
  type Estimate,
  type JobOptions,
  type Level,
  LEVELS,
  type MoveOptions,
  type MoveResult,
  type PonderOptions,
  type Progress,
  type Rank,
  type Reason,
} from "./api/types.js";
export type { CoachedMistake, Coaching, MistakeReason } from "./coach/types.js";
export type { Mistake, Review, ReviewOptions, ReviewProgress } from "./review/types.js";
export type { Solution, SolveOptions } from "./solver/solution.js";
