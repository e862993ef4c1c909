import * as v from "valibot";

/** A checked value, or why there is none. */
export type Reading<Value, Reason extends string> =
  { ok: true; value: Value } | { ok: false; reason: Reason; detail: string };

const DETAIL_LENGTH = 200;

/** Parses JSON that anyone may have sent. Fields that the schema does not know are dropped. */
export function readJson<Value>(
  schema: v.GenericSchema<unknown, Value>,
  text: string,
): Reading<Value, "malformed"> {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return { ok: false, reason: "malformed", detail: "This is not JSON." };
  }
  return readValue(schema, json);
}

export function readValue<Value>(
  schema: v.GenericSchema<unknown, Value>,
  json: unknown,
): Reading<Value, "malformed"> {
  const parsed = v.safeParse(schema, json, { abortEarly: true });
  if (parsed.success) return { ok: true, value: parsed.output };
  const [issue] = parsed.issues;
  const detail = [v.getDotPath(issue), issue.message].filter(Boolean).join(": ");
  return { ok: false, reason: "malformed", detail: detail.slice(0, DETAIL_LENGTH) };
}
