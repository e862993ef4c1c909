export { ProblemError, type Fate, type Problem, type Work } from "./problem.js";
export { frame, type Framing } from "./regions.js";
export { Solver } from "./solver.js";
export { likelyTargets } from "./target.js";
