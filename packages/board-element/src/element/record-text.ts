import { LoadFailure } from "./download.js";

/** Signs that a file may not be UTF-8: zeros, broken sequences, or another charset's name. */
const DOUBTFUL = /[\0\ufffd]|CA\s*\[(?!utf-?8\])/i;

/** The text of a record's file. */
export async function recordText(bytes: Uint8Array): Promise<string> {
  const text = new TextDecoder().decode(bytes);
  if (!DOUBTFUL.test(text)) return text;
  const { decodeSgf } = await import("./charsets.js").catch(() => {
    throw new LoadFailure("unreachable");
  });
  return decodeSgf(bytes);
}
