import { existsSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

/** The first games of a file of the shared data, by default professional 19×19 ones, as SGF text. Ends the process where they are missing. */
export function realGames(count: number, name = "19-1"): string[] {
  const file = new URL(`../../shared/data/games/${name}.sgf.gz`, import.meta.url);
  if (!existsSync(file)) {
    console.log("Skipped: this benchmark needs ../shared/data, which is not there.");
    process.exit(0);
  }
  const lines = gunzipSync(readFileSync(file)).toString().split("\n", count);
  // A copy is a flat string of its own, as the text of a file would be.
  return lines.map((line) => Buffer.from(line).toString());
}
