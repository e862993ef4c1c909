import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Random } from "../src/board/index.js";
import { readEntry, writeEntry } from "./entry.js";
import { Likenesses } from "./likeness.js";
import { oddityAmong } from "./looks.js";
import { LEVELS, selectLevel } from "./select.js";
import { drawSheet } from "./sheet.js";
import { readSketch } from "./sketch.js";
import { candidates, shuffledGroups, WORKSHOP } from "./workshop.js";

/** How many groups from real games teach what looks natural. */
const MODELS = 4000;

function entriesIn(file: string): string[] {
  return existsSync(file)
    ? [...readFileSync(file, "utf8").matchAll(/^ +"(.+)",$/gm)].map((match) => match[1]!)
    : [];
}

/**
 * Chooses puzzles to bring these levels in `folder` up to `size`, and draws a contact sheet of them. It only ever
 * appends, as a puzzle's place is its id.
 */
export function publish(
  folder: string,
  levels: number[],
  size: number,
  write: boolean,
  log: (line: string) => void,
): void {
  const files = LEVELS.map((_, index) => join(folder, `level-${index + 1}.ts`));
  const taken = new Likenesses();
  for (const entry of files.flatMap(entriesIn)) taken.add(readEntry(entry));
  const oddity = oddityAmong(shuffledGroups(1).slice(0, MODELS).map(readSketch));
  const pool = candidates();
  for (const level of levels) {
    const file = files[level - 1]!;
    const entries = entriesIn(file);
    const chosen = selectLevel(pool, level, size - entries.length, taken, oddity);
    const random = new Random(level * 1000 + entries.length);
    entries.push(...chosen.map((candidate) => writeEntry(candidate, random.below(4))));
    const sheet = join(WORKSHOP, `level-${level}.svg`);
    writeFileSync(sheet, drawSheet(chosen));
    const kinds = chosen.flatMap(({ goal, theme }) => [goal, theme]).sort();
    const tally = [...new Set(kinds)].map(
      (kind) => `${kinds.filter((other) => other === kind).length} ${kind}`,
    );
    log(`Level ${level}: ${chosen.length} new, ${entries.length} in all (${tally.join(", ")}). See ${sheet}`);
    const heading =
      "// Written by `npm run puzzles -- publish`. A puzzle's place is its id: only ever append.";
    if (write)
      writeFileSync(
        file,
        `${heading}\nexport default [\n${entries.map((entry) => `  "${entry}",\n`).join("")}];\n`,
      );
  }
}
