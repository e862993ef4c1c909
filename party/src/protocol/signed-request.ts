import { LIMITS } from "@hinoki-go/rules/protocol";
import type * as v from "valibot";
import { readJson, type Reading } from "./reading.js";
import type { RoomName } from "./room-names.js";
import { isSigned, sign } from "./signature.js";

const HEADER = "x-hinoki-signature";
/** How far a request's time may be off. Within it a replay is harmless: every request may be repeated. */
const TOLERANCE = 5 * 60_000;

/** Who a request is for. It is part of what is signed, so nobody else accepts it. */
type Recipient = RoomName | "site";

export type SignedReading<Value> = Reading<Value, "unsigned" | "too-large" | "malformed">;

/** The status with which to answer a request that could not be read. */
export const REFUSAL_STATUS = { unsigned: 401, "too-large": 413, malformed: 400 } as const;

export async function signRequest(
  secret: string,
  to: Recipient,
  value: unknown,
  now: number,
): Promise<RequestInit> {
  const body = JSON.stringify(value);
  const pass = await sign(secret, `sender\n${to}\n${now}`);
  const signature = await sign(secret, `request\n${to}\n${now}\n${body}`);
  return {
    method: "POST",
    body,
    headers: { "content-type": "application/json", [HEADER]: `${now}.${pass}.${signature}` },
  };
}

/** Posts a signed request and returns the answer. Throws if none arrives in time, or it is not a success. */
export async function postSigned<Answer>(
  url: URL,
  { secret, to, timeout }: { secret: string; to: Recipient; timeout: number },
  request: { type: string },
): Promise<Answer> {
  // AbortSignal.timeout would leave a timer running after the answer, and keep a room from hibernating.
  const abort = new AbortController();
  const timer = setTimeout(
    () => abort.abort(new Error(`No answer from ${to} to "${request.type}".`)),
    timeout,
  );
  try {
    const init = await signRequest(secret, to, request, Date.now());
    const post = (): Promise<Response> => fetch(url, { ...init, signal: abort.signal });
    // The other end may have just closed a connection that was kept alive.
    const response = await post().catch(post);
    if (response.ok) return (await response.json()) as Answer;
    const reason = (await response.text()).slice(0, 200);
    throw new Error(`"${request.type}" got status ${response.status} from ${to}: ${reason}`);
  } finally {
    clearTimeout(timer);
  }
}

async function readBody({ body }: Request): Promise<string | undefined> {
  const reader = body?.getReader();
  const decoder = new TextDecoder();
  let text = "";
  for (let size = 0; ;) {
    const chunk = (await reader?.read())?.value;
    if (!chunk) return text + decoder.decode();
    size += chunk.length;
    if (size > LIMITS.requestSize) return undefined;
    text += decoder.decode(chunk, { stream: true });
  }
}

export async function readSigned<Value>(
  request: Request,
  { secret, to, now }: { secret: string; to: Recipient; now: number },
  schema: v.GenericSchema<unknown, Value>,
): Promise<SignedReading<Value>> {
  const unsigned = {
    ok: false,
    reason: "unsigned",
    detail: "The signature is missing, wrong or too old.",
  } as const;
  const [time, pass, signature] = (request.headers.get(HEADER) ?? "").split(".");
  if (!signature || !(Math.abs(now - Number(time)) <= TOLERANCE)) return unsigned;
  // The route is open to the world, and no stranger's megabytes should be held in memory.
  if (!(await isSigned(secret, `sender\n${to}\n${time}`, pass))) return unsigned;
  const body = await readBody(request);
  if (body === undefined) {
    return { ok: false, reason: "too-large", detail: `A request has at most ${LIMITS.requestSize} bytes.` };
  }
  return (await isSigned(secret, `request\n${to}\n${time}\n${body}`, signature))
    ? readJson(schema, body)
    : unsigned;
}
