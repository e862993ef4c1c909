import type { Problem, ProblemBody } from "../../api/problems.js";

const TIMEOUT_MS = 30_000;

/** The site refused a request, or could not be reached. `problemText` puts it into the visitor's words. */
export class RequestError extends Error {
  constructor(
    readonly problem: Problem | "offline",
    message: string,
  ) {
    super(message);
  }
}

/** Calls the site's API with JSON. */
export async function request<Answer = void>(
  method: "GET" | "POST" | "PUT" | "DELETE",
  path: string,
  body?: object,
): Promise<Answer> {
  const response = await fetch(`/api/${path}`, {
    method,
    signal: AbortSignal.timeout(TIMEOUT_MS),
    ...(body && { headers: { "content-type": "application/json" }, body: JSON.stringify(body) }),
  }).catch(() => undefined);
  if (response?.status === 204) return undefined as Answer;
  // What is not JSON comes from a proxy whose site is down.
  const answer: unknown = await response?.json().catch(() => undefined);
  if (!response || answer === undefined) throw new RequestError("offline", "The site cannot be reached.");
  if (response.ok) return answer as Answer;
  const { error, message } = answer as ProblemBody;
  throw new RequestError(error, message);
}
