import type { Context, Env, MiddlewareHandler } from "hono";
import * as v from "valibot";
import { HttpRefusal } from "./refusal.js";

const MAX_BODY_BYTES = 16 * 1024;

/** Reads a body, and stops as soon as it is known to be too large. */
async function readText(c: Context, maxBytes: number): Promise<string> {
  const tooLarge = (): HttpRefusal =>
    new HttpRefusal("too-large", `A request here has at most ${maxBytes} bytes.`);
  const declared = c.req.header("content-length");
  if (Number(declared) > maxBytes) throw tooLarge();
  const chunks: Uint8Array[] = [];
  try {
    if (declared !== undefined) return await c.req.text();
    let size = 0;
    for await (const chunk of c.req.raw.body ?? []) {
      if ((size += chunk.length) > maxBytes) throw tooLarge();
      chunks.push(chunk);
    }
  } catch (error) {
    throw error instanceof HttpRefusal ? error : new HttpRefusal("invalid", "The body broke off.");
  }
  return Buffer.concat(chunks).toString();
}

/** The value, if it fits the schema. The refusal names the field, and never repeats what was sent. */
function check<Output>(schema: v.GenericSchema<unknown, Output>, value: unknown): Output {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue)?.slice(0, 60) ?? "The request";
  throw new HttpRefusal("invalid", `${field}: expected ${issue.expected ?? issue.type}.`);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new HttpRefusal("invalid", "The body is not JSON.");
  }
}

/** Declares a route's body, for the client's types too. The route reads it itself, once it knows who asks. */
export function jsonBody<Input, Output>(
  schema: v.GenericSchema<Input, Output>,
  maxBytes = MAX_BODY_BYTES,
): MiddlewareHandler<{ Variables: { readBody(): Promise<Output> } }, string, { in: { json: Input } }> {
  return (c, next) => {
    c.set("readBody", async () => check(schema, parseJson(await readText(c, maxBytes))));
    return next();
  };
}

/** Declares and checks a route's query. */
export function query<Input, Output extends object>(
  schema: v.GenericSchema<Input, Output>,
): MiddlewareHandler<Env, string, { in: { query: Input }; out: { query: Output } }> {
  return (c, next) => {
    c.req.addValidatedData("query", check(schema, c.req.query()));
    return next();
  };
}
