import { createReadStream } from "node:fs";
import { MAX_SGF_BYTES, readSgf, type SgfNode } from "@hinoki-go/rules/sgf";

const CAUSES: Record<string, string> = {
  ENOENT: "There is no such file.",
  EISDIR: "It is a folder.",
  EACCES: "Permission is denied.",
};

/** The records of an SGF file. An error names the file and the cause. */
export async function readRecordFile(path: string): Promise<SgfNode[]> {
  try {
    const chunks: Buffer[] = [];
    // One byte past the limit is enough for the reader to refuse, and keeps an endless file out of memory.
    for await (const chunk of createReadStream(path, { end: MAX_SGF_BYTES })) chunks.push(chunk as Buffer);
    return readSgf(Buffer.concat(chunks));
  } catch (cause) {
    const { code = "", message } = cause as NodeJS.ErrnoException;
    throw new Error(`Cannot read ${path.slice(0, 200)}. ${CAUSES[code] ?? message}`, { cause });
  }
}
