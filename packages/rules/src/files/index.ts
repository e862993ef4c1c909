// Each library and each format is a module that is loaded when a file needs it.
import { TextDecoder } from "@exodus/bytes/encoding-browser.js";
import { assume } from "../sgf/assumptions.js";
import { statedCharset } from "../sgf/charset.js";
import { bytesOf, MAX_SGF_BYTES, SgfError } from "../sgf/error.js";
import type { SgfNode } from "../sgf/node.js";
import { readCollection } from "../sgf/read.js";
import type { NodeCount } from "./transcript.js";

/** The other formats, by a line that only they have. A mail may have quoted it. */
const FORMATS: [RegExp, () => Promise<(text: string, tally: NodeCount) => SgfNode[]>][] = [
  [/^[> \t]{0,9}(\\[HG]S\s*$|\\\[GAME[A-Z]+=)/m, async () => (await import("./gib.js")).readGib],
  [/^[> \t]{0,9}\[Header\]\s*$/im, async () => (await import("./ugf.js")).readUgf],
  [
    /^[> \t]{0,9}(PM[A-Z\d]{2}[BW][A-Z]{2,4}\s*$|\d{8} \[\d\d:\d\d\])/m,
    async () => (await import("./ngf.js")).readNgf,
  ],
];

/** The names of files in an archive that were not read, and are named in a record's assumptions. */
const MOST_NAMED = 5;

function isArchive([first, second, third, fourth]: Uint8Array): boolean {
  const isZip = first === 0x50 && second === 0x4b && third! < 8 && fourth === third! + 1;
  return isZip || (first === 0x1f && second === 0x8b);
}

async function decode(bytes: Uint8Array): Promise<string> {
  const charset =
    statedCharset(bytes, TextDecoder) ??
    (await import("../sgf/detect-charset.js")).detectCharset(bytes, TextDecoder);
  return new TextDecoder(charset).decode(bytes);
}

async function readText(text: string, tally: NodeCount): Promise<SgfNode[]> {
  // What follows the start of an SGF record may be its comments, which can quote anything.
  const [head] = text.split(/\(\s*;\s*[A-Z]{1,2}\[/, 1);
  const load = FORMATS.find(([sign]) => sign.test(head!))?.[1];
  return load ? (await load())(text, tally) : readCollection(text, undefined, undefined, tally);
}

async function readArchive(bytes: Uint8Array): Promise<SgfNode[]> {
  const { unpack } = await import("./archive.js");
  const tally = { nodes: 0 };
  const records: SgfNode[][] = [];
  const faults: [name: string, error: SgfError][] = [];
  for (const { name, content } of unpack(bytes, isArchive)) {
    try {
      records.push(await readText(await decode(content), tally));
    } catch (error) {
      if (!(error instanceof SgfError) || error.code === "too-large") throw error;
      if (error.code !== "no-record") faults.push([name, error]);
    }
  }
  const [first] = records[0] ?? [];
  if (!first) throw faults[0]?.[1] ?? new SgfError("no-record", 1);
  const names = faults.map(([name], index) => (index < MOST_NAMED ? name.slice(-60) : "…"));
  if (names.length) assume(first, "skipped", names.slice(0, MOST_NAMED + 1).join(", "));
  return records.flat();
}

/**
 * The records of a file in SGF, Tygem's GIB, WBaduk's NGF or Pandanet's UGF, or of all such files in a zip or gzip
 * archive. The content tells the format. The result has at least one root.
 * @throws SgfError
 */
export async function readRecords(file: string | Uint8Array | ArrayBuffer): Promise<SgfNode[]> {
  if (typeof file === "string") {
    if (file.length > MAX_SGF_BYTES) throw new SgfError("too-large", 1);
    return readText(file, { nodes: 0 });
  }
  const bytes = bytesOf(file);
  return isArchive(bytes) ? readArchive(bytes) : readText(await decode(bytes), { nodes: 0 });
}
