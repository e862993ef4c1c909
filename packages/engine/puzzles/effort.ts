import type { Work } from "../src/solver/problem.js";
import type { Reader } from "../src/solver/reader.js";

/** Runs the work to its end, unless the reader's effort passes the limit first. */
export function within<Result>(limit: number, reader: Reader, work: Work<Result>): Result | undefined {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    if (reader.effort > limit) return undefined;
  }
}
