import { hc } from "hono/client";
import type { ApiProblem, ProblemBody } from "../../api/problems.js";
import type { Api } from "../../server/app.js";

const TIMEOUT_MS = 30_000;

/** The site refused a request, or could not be reached. `problemText` puts it into the visitor's words. */
export class RequestError extends Error {
  constructor(
    readonly problem: ApiProblem | "offline",
    message: string,
  ) {
    super(message);
  }
}

const offline = (): RequestError => new RequestError("offline", "The site cannot be reached.");

async function fetchOrThrow(url: RequestInfo | URL, init?: RequestInit): Promise<Response> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(url, { ...init, signal }).catch(() => Promise.reject(offline()));
  if (response.ok) return response;
  const { error, message } = await json<ProblemBody>(response);
  throw new RequestError(error, message);
}

/**
 * The site's API, typed by its routes: `await json(api.account.$get())`. A refusal is thrown as a `RequestError`.
 * A `param` goes into the path as it is, so encode it.
 */
export const api = hc<Api>("/api", { fetch: fetchOrThrow });

type JsonResponse<Body> = { json(): Promise<Body> };

/** The body of an answer. What is not JSON has broken off, or comes from a proxy whose site is down. */
export async function json<Body>(answer: JsonResponse<Body> | Promise<JsonResponse<Body>>): Promise<Body> {
  return (await answer).json().catch(() => Promise.reject(offline()));
}
