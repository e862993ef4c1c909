import { existsSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

const FILE = new URL("../../shared/data/games/19-1.sgf.gz", import.meta.url);

/** The first professional 19×19 games of the shared data, as SGF text. Ends the process where they are missing. */
export function realGames(count: number): string[] {
  if (!existsSync(FILE)) {
    console.log("Skipped: this benchmark needs ../shared/data, which is not there.");
    process.exit(0);
  }
  const lines = gunzipSync(readFileSync(FILE)).toString().split("\n", count);
  // A copy is a flat string of its own, as the text of a file would be.
  return lines.map((line) => Buffer.from(line).toString());
}
