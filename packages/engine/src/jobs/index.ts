// Every kind of work that the engine does. A job is a generator function from tools and an input to a result;
// input, progress and result must be plain data. To add one, list it here and give `Engine` a method that runs it.
import { coach } from "../coach/coach.js";
import { review } from "../review/review.js";
import { analyze } from "./analyze.js";
import { deadStones } from "./dead-stones.js";
import { estimate } from "./estimate.js";
import type { JobWork } from "./job.js";
import { move } from "./move.js";
import { ponder } from "./ponder.js";
import { solve } from "./solve.js";

export const JOBS = { move, ponder, estimate, analyze, deadStones, solve, review, coach };

export type JobName = keyof typeof JOBS;
export type InputOf<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[1];
export type ResultOf<Name extends JobName> =
  ReturnType<(typeof JOBS)[Name]> extends JobWork<infer Result> ? Result : never;
export type ProgressOf<Name extends JobName> =
  ReturnType<(typeof JOBS)[Name]> extends JobWork<unknown, infer Progress> ? Progress : never;
