import { createReadStream } from "node:fs";
import { readRecords } from "@hinoki-go/rules/files";
import { type Assumption, assumptionsOf, MAX_SGF_BYTES, type SgfNode } from "@hinoki-go/rules/sgf";

const CAUSES: Record<string, string> = {
  ENOENT: "There is no such file.",
  EISDIR: "It is a folder.",
  EACCES: "Permission is denied.",
};

/** The records of a file in any format. An error names the file and the cause. */
export async function readRecordFile(path: string): Promise<SgfNode[]> {
  try {
    const chunks: Buffer[] = [];
    // One byte past the limit is enough for the reader to refuse, and keeps an endless file out of memory.
    for await (const chunk of createReadStream(path, { end: MAX_SGF_BYTES })) chunks.push(chunk as Buffer);
    return await readRecords(Buffer.concat(chunks));
  } catch (cause) {
    const { code = "", message } = cause as NodeJS.ErrnoException;
    throw new Error(`Cannot read ${path.slice(0, 200)}. ${CAUSES[code] ?? message}`, { cause });
  }
}

const ASSUMPTIONS: Record<Assumption["code"], (detail: string) => string> = {
  komi: (komi) => `The record names no komi, so ${komi} is assumed.`,
  unfinished: () => "The file ends early, so moves may be missing.",
  skipped: (names) => `Left out as unreadable: ${JSON.stringify(names)}.`,
};

/** Says on standard error what was assumed in reading a record. */
export function reportAssumptions(record: SgfNode): void {
  for (const { code, detail } of assumptionsOf(record)) console.error(ASSUMPTIONS[code](detail));
}
