export interface GtpRequest {
  /** Digits, or "" if the command has no id. */
  id: string;
  name: string;
  args: string[];
  /** The line was cut off at MOST_CHARACTERS. */
  isTooLong: boolean;
}

/** The longest real command, a free handicap on every point, has under 3,000. */
export const MOST_CHARACTERS = 65_536;

/** Undefined for a line with nothing but spaces and a comment. */
function parseRequest(line: string): GtpRequest | undefined {
  const [command] = line.split("#", 1);
  const words = command
    .replaceAll("\t", " ")
    .replace(/\p{Cc}|\uFEFF/gu, "")
    .split(" ")
    .filter(Boolean);
  const isTooLong = command.length > MOST_CHARACTERS;
  if (words.length === 0 && !isTooLong) return undefined;
  const id = /^\d+$/.test(words[0]) ? words[0] : "";
  const [name = "", ...args] = words.slice(id ? 1 : 0);
  return { id, name, args, isTooLong };
}

/** The commands in a stream of text, however it is cut into chunks. */
export async function* readRequests(
  chunks: AsyncIterable<string> | Iterable<string>,
): AsyncGenerator<GtpRequest> {
  let line = "";
  for await (const chunk of chunks) {
    for (const [index, piece] of chunk.split("\n").entries()) {
      if (index > 0) {
        const request = parseRequest(line);
        if (request) yield request;
        line = "";
      }
      line += piece.slice(0, MOST_CHARACTERS + 1 - line.length);
    }
  }
  const last = parseRequest(line);
  if (last) yield last;
}
