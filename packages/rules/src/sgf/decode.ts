// The functions that take bytes and answer at once. A bundle that uses one of them has to include chardet.
import type { Game } from "../game.js";
import { statedCharset, type Decoder } from "./charset.js";
import { detectCharset } from "./detect-charset.js";
import { bytesOf } from "./error.js";
import type { SgfNode } from "./node.js";
import { readSgfText } from "./read.js";
import { gameFromRecord } from "./replay.js";

export function decodeWith(TextDecoder: Decoder, file: Uint8Array | ArrayBuffer): string {
  const bytes = bytesOf(file);
  return new TextDecoder(statedCharset(bytes, TextDecoder) ?? detectCharset(bytes, TextDecoder)).decode(
    bytes,
  );
}

/**
 * The text of an SGF file. A byte-order mark decides, then valid UTF-8, then CA, and last a guess among the usual
 * Western, Russian and East Asian charsets.
 * @throws SgfError past 32 MB.
 */
export function decodeSgf(file: Uint8Array | ArrayBuffer): string {
  return decodeWith(TextDecoder, file);
}

/**
 * Reads the records of an SGF file, ignoring any text around them. Give it the file's bytes where you have them,
 * so that it can find the charset. The result has at least one root.
 * @throws SgfError
 */
export function readSgf(file: string | Uint8Array | ArrayBuffer): SgfNode[] {
  return readSgfText(typeof file === "string" ? file : decodeSgf(file));
}

/**
 * `gameFromRecord` for a record, or for a file's first record.
 * @throws SgfError, also for a move or stone that is not on the board.
 */
export function gameFromSgf(source: string | Uint8Array | ArrayBuffer | SgfNode): Game {
  return gameFromRecord(typeof source === "object" && "properties" in source ? source : readSgf(source)[0]!);
}
