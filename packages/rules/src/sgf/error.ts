/** The most that is read, in bytes, or in characters of text. */
export const MAX_SGF_BYTES = 32 * 1024 * 1024;
/** More nodes than 32 MB of real games hold. A file of bare semicolons would otherwise take 5 GB. */
export const MAX_NODES = 6_000_000;
/** The most nodes that are replayed in one line of play. */
export const MAX_DEPTH = 200_000;

const CAUSES = {
  "too-large": "The file is larger than 32 MB or has more than 6,000,000 nodes",
  "no-record": 'There is no SGF record here: one starts with "(;"',
  "unclosed-value": 'The value of % has no closing "]"',
  "unclosed-record": 'The record ends without its closing ")"',
  "missing-value": 'The property % has no value in "[ ]"',
  "unexpected-character": '"%" does not belong here',
  "not-go": "GM[%] is a game other than Go",
  "bad-size": "SZ[%] is not a board of 1 to 25 lines each way",
  "bad-point": "% is not a point of the board",
  "too-long": "A line of play has more than 200,000 nodes",
  "bad-archive": "The archive is damaged, locked, or has over 10,000 records",
  encrypted: "The record is encrypted",
};

export type SgfErrorCode = keyof typeof CAUSES;

export class SgfError extends Error {
  override readonly name = "SgfError";
  /** The piece of the file that is at fault, cut to 40 characters, or "" if the code says it all. */
  readonly detail: string;

  constructor(
    readonly code: SgfErrorCode,
    /** Counted from 1. It is 1 for a fault of the whole file. */
    readonly line: number,
    detail = "",
  ) {
    const short = detail.slice(0, 40);
    const place = /large|no-record|archive|encrypted/.test(code) ? "" : `Line ${line}: `;
    super(`${place}${CAUSES[code].replace("%", () => short)}.`);
    this.detail = short;
  }
}

/** @throws SgfError past 32 MB. */
export function bytesOf(file: Uint8Array | ArrayBuffer): Uint8Array {
  if (file.byteLength > MAX_SGF_BYTES) throw new SgfError("too-large", 1);
  return ArrayBuffer.isView(file) ? file : new Uint8Array(file);
}
