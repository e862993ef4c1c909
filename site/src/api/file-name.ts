/** A name that sorts by date, tells games apart, and is allowed on every file system. */
export function sgfFileName(endedAt: number, black: string, white: string, id: string): string {
  const parts = [new Date(endedAt).toISOString().slice(0, 10), black, white, id];
  return `${parts.map((part) => part.replace(/[^\p{L}\p{M}\p{N}-]+/gu, "_")).join("_")}.sgf`;
}
