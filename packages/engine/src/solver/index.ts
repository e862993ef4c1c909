export { runInSlices, type SliceOptions } from "../runner/slices.js";
export { ProblemError, type Fate, type Problem, type Work } from "./problem.js";
export { frame, type Framing } from "./framing/regions.js";
export { Solver } from "./solver.js";
export { likelyTargets } from "./framing/target.js";
export { CaptureSolver, type CaptureFate, type CaptureProblem } from "./capture/capture-solver.js";
export { themeOf, type PuzzleTheme } from "./themes.js";
