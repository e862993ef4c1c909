import { sgfFileName, writeSgf, type SgfNode } from "@hinoki-go/rules/sgf";

/** Long enough for the slowest download to begin. */
const KEEP_FILE_MS = 60_000;

/** Hands the visitor a file. */
export function saveFile(content: Blob, name: string): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(content);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FILE_MS);
}

export function saveSgf(record: SgfNode | SgfNode[], tag?: string): void {
  saveFile(
    new Blob([writeSgf(record)], { type: "application/x-go-sgf" }),
    sgfFileName([record].flat()[0]!, tag),
  );
}
