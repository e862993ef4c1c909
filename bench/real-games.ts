import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { findSharedData } from "../tests/support/requirements.js";

/** A path in the folder of real records. Ends the process where it is missing. */
export function dataPath(name: string): string {
  const folder = process.env.HINOKI_DATA ?? findSharedData();
  if (folder !== undefined && existsSync(join(folder, name))) return join(folder, name);
  console.log(`Skipped: this needs --data FOLDER with ${name} in it. See "Data" in docs/benchmarks.md.`);
  process.exit(folder === undefined ? 0 : 1);
}

/** The first games of a file, by default professional 19×19 ones, as SGF text. */
export function realGames(count: number, name = "19-1"): string[] {
  const file = dataPath(`games/${name}.sgf.gz`);
  const lines = gunzipSync(readFileSync(file)).toString().split("\n", count);
  // A copy is a flat string of its own, as the text of a file would be.
  return lines.map((line) => Buffer.from(line).toString());
}
