// Reads real 19×19 games into trees, beside WGo and Sabaki: one file at a time, and as one collection.
import { createRequire } from "node:module";
import { readSgf } from "@hinoki-go/rules/sgf";
import { realGames } from "./real-games.js";
import { sideBySide } from "./side-by-side.js";

const require = createRequire(import.meta.url);
const wgo = require("wgo");
const sabaki = require("@sabaki/sgf");

const games = realGames(1000);

function compare(files: string[]): void {
  const reading = (read: (text: string) => unknown[]) => () => {
    const records = files.reduce((sum, text) => sum + read(text).length, 0);
    if (records !== games.length) throw new Error(`Read ${records} records, not ${games.length}.`);
  };
  sideBySide(files.join("").length / 1e6, "MB/s", {
    Hinoki: reading(readSgf),
    "wgo 3": reading((text) => new wgo.SGFParser(text).parseCollection()),
    "@sabaki/sgf": reading(sabaki.parse),
  });
}

console.log(`${games.length} files of one game`);
compare(games);
console.log(`One file of ${games.length} games`);
compare([games.join("\n")]);
