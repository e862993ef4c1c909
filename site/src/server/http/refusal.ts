import type { Context } from "hono";
import { HTTPException } from "hono/http-exception";
import { PROBLEMS, type ApiProblem, type ProblemBody } from "../../api/problems.js";
import { databaseErrorIn, isConflict } from "../database/database.js";
import type { Log } from "../log.js";

/** Thrown to refuse a request. */
export class HttpRefusal extends Error {
  constructor(
    readonly problem: ApiProblem,
    message: string = PROBLEMS[problem][1],
    readonly retryAfterSeconds?: number,
  ) {
    super(message);
  }
}

/** Turns whatever a route threw into a JSON refusal, and logs what was not meant as one. */
export function answerError(error: Error, c: Context, log: Log): Response {
  const refusal = asRefusal(error);
  if (refusal !== error && PROBLEMS[refusal.problem][0] >= 500) {
    log.error("request-failed", error, { method: c.req.method, path: c.req.path.slice(0, 100) });
  }
  if (refusal.retryAfterSeconds) c.header("retry-after", String(refusal.retryAfterSeconds));
  const body: ProblemBody = { error: refusal.problem, message: refusal.message };
  return c.json(body, PROBLEMS[refusal.problem][0]);
}

function asRefusal(error: Error): HttpRefusal {
  if (error instanceof HttpRefusal) return error;
  if (error instanceof HTTPException && error.status < 500) return new HttpRefusal("invalid");
  return databaseErrorIn(error) && !isConflict(error)
    ? new HttpRefusal("unavailable", undefined, 5)
    : new HttpRefusal("failed");
}
