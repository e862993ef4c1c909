/** Long enough for the slowest download to begin. */
const KEEP_FILE_MS = 60_000;

/** Hands the visitor a record as a file. */
export function saveSgf(name: string, sgf: string): void {
  const link = document.createElement("a");
  link.download = `${name}.sgf`;
  link.href = URL.createObjectURL(new Blob([sgf], { type: "application/x-go-sgf" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FILE_MS);
}
