import { sgfFileName, writeSgf, type SgfNode } from "@hinoki-go/rules/sgf";

/** Long enough for the slowest download to begin. */
const KEEP_FILE_MS = 60_000;

/** Hands the visitor a record as a file. */
export function saveSgf(record: SgfNode, tag?: string): void {
  const link = document.createElement("a");
  link.download = sgfFileName(record, tag);
  link.href = URL.createObjectURL(new Blob([writeSgf(record)], { type: "application/x-go-sgf" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FILE_MS);
}
