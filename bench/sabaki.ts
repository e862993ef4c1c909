// Whether Sabaki's own parser reads from our GTP analysis what the engine says. It needs a checkout of Sabaki.
import { deepEqual, ok } from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { GtpProgram } from "./arena/gtp-program.js";
import { fullCommand } from "./arena/players.js";

interface Variation {
  vertex: string;
  visits: number;
  /** In percent. */
  winrate: number;
  scoreLead: number | null;
  moves: string[];
}
type Parser = (line: string, board: { parseVertex(point: string): string }, format: string) => Variation[];

const { source } = parseArgs({ options: { source: { type: "string" } }, strict: false }).values;
if (typeof source !== "string") {
  console.error("Usage: npm run bench -- sabaki --source FOLDER-OF-Sabaki");
  process.exit(2);
}
const module = (await import(pathToFileURL(join(source, "src/modules/analysis.js")).href)) as {
  parseAnalysis: Parser;
};

const engine = new GtpProgram(fullCommand("hinoki --playouts 300 --seed 1 --no-resign"));
try {
  for (const [dialect, format] of Object.entries({ lz: "integer", kata: "float" })) {
    for (const color of ["B", "W"]) {
      await engine.ask("clear_board");
      await engine.ask("fixed_handicap 6");
      const lines = (await engine.ask(`${dialect}-genmove_analyze ${color} 5`)).split("\n");
      const [last, played] = lines.slice(-2);
      const read = module.parseAnalysis(last, { parseVertex: (point) => point }, format);
      const [best] = read;
      deepEqual([read.length, `play ${best.vertex}`], [last.split("info move").length - 1, played]);
      ok(read.every(({ vertex, moves, visits }) => moves[0] === vertex && visits > 0));
      // Six stones ahead, Black is winning.
      ok(color === "B" ? best.winrate > 90 && best.winrate <= 100 : best.winrate < 10);
      ok(dialect === "lz" || Math.sign(best.scoreLead ?? 0) === (color === "B" ? 1 : -1));
      console.log(`${dialect}, ${color}: ${read.length} candidates, first ${JSON.stringify(best)}`);
    }
  }
} finally {
  engine.close();
}
