import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { allPoints, parsePoint, Position } from "@hinoki-go/rules";
import { Random } from "../../src/board/index.js";
import { loadNetwork } from "../../src/network/index.js";
import published from "../../src/puzzles/levels/level-0.js";
import { linesOf, WORKSHOP } from "../workshop.js";
import { minePuzzle } from "./mine.js";
import type { CaptureDraft } from "./prove.js";
import { IDEA_NAMES, selectCaptures, shapeOf } from "./select.js";

const DRAFTS = join(WORKSHOP, "captures.jsonl");
const TRIES = 100;
const STEP = 15;
const [COLUMNS, ROWS, TILE] = [10, 5, 11 * STEP];

function readDrafts(): CaptureDraft[] {
  return linesOf(DRAFTS).map((line) => JSON.parse(line) as CaptureDraft);
}

function tally(drafts: readonly CaptureDraft[]): string {
  return IDEA_NAMES.map((idea) => `${drafts.filter((draft) => draft.idea === idea).length} ${idea}`).join(
    ", ",
  );
}

/** Draws fights for so many seconds, most for the rarest idea, and keeps the puzzles for `publishCaptures`. */
export async function mineCaptures(
  seed: number,
  seconds: number,
  log: (line: string) => void,
): Promise<void> {
  const network = (await loadNetwork())!;
  const random = new Random(seed);
  const shapes = new Map(readDrafts().map((draft) => [shapeOf(draft), draft]));
  const drafts = [...shapes.values()];
  // An idea that is hard to come by must not take all the time.
  const misses = Object.fromEntries(IDEA_NAMES.map((idea) => [idea, 0]));
  mkdirSync(WORKSHOP, { recursive: true });
  for (const end = Date.now() + 1000 * seconds; Date.now() < end;) {
    const countOf = (idea: string): number => drafts.filter((draft) => draft.idea === idea).length;
    const [rarest] = [...IDEA_NAMES].sort((a, b) => countOf(a) + misses[a] - countOf(b) - misses[b]);
    let draft;
    for (let tries = 0; tries < TRIES && !draft && Date.now() < end; tries++)
      draft = minePuzzle(rarest, network, random);
    if (draft) appendFileSync(DRAFTS, `${JSON.stringify(draft)}\n`);
    if (draft && !shapes.has(shapeOf(draft))) {
      shapes.set(shapeOf(draft), draft);
      drafts.push(draft);
    } else misses[rarest] += 0.01;
  }
  log(tally(drafts));
}

/** The format is described where it is read, in src/puzzles/capturing.ts. */
function entryOf({ diagram, targets, idea }: CaptureDraft): string {
  const position = Position.fromDiagram(diagram);
  const signs = allPoints(position).map((point) => ({ ...parsePoint(point, position), point }));
  const rows = diagram.split("\n").map((row) => row.split(" "));
  for (const { x, y, point } of signs) if (targets.includes(point)) rows[y][x] = "@";
  return `${idea}:${rows.map((row) => row.join("").replace(/\.+$/, "")).join("/")}`;
}

function tileOf({ diagram, targets, idea, line, answers }: CaptureDraft, number: number): string {
  const position = Position.fromDiagram(diagram);
  const disc = (point: string, radius: number, fill: string): string => {
    const { x, y } = parsePoint(point, position);
    return `<circle cx="${(x + 1) * STEP}" cy="${(y + 2) * STEP}" r="${radius}" fill="${fill}" stroke="#222" stroke-width="0.6"/>`;
  };
  const grid = Array.from(
    { length: 9 },
    (_, at) => `M${STEP} ${(at + 2) * STEP}h${8 * STEP}M${(at + 1) * STEP} ${2 * STEP}v${8 * STEP}`,
  );
  return [
    `<text x="8" y="16" font-size="11">${number} ${idea} (${line.length})</text><path d="${grid.join("")}" stroke="#654"/>`,
    ...position.stones("black").map((stone) => disc(stone, 7, "#222")),
    ...position.stones("white").map((stone) => disc(stone, 7, "#fff")),
    ...targets.flatMap((target) => position.chain(target)!.stones).map((stone) => disc(stone, 2.5, "#36c")),
    ...answers.map((point) => disc(point, 3.5, "#e22")),
  ].join("");
}

/** A contact sheet in SVG, with the marked stones in blue and the first moves in red. */
function sheetOf(drafts: readonly CaptureDraft[], first: number): string {
  const size = `width="${COLUMNS * TILE}" height="${ROWS * TILE}"`;
  const tiles = drafts.map(
    (draft, at) =>
      `<g transform="translate(${(at % COLUMNS) * TILE} ${Math.floor(at / COLUMNS) * TILE})">${tileOf(draft, first + at)}</g>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size}><rect ${size} fill="#ecd29a"/>${tiles.join("\n")}</svg>\n`;
}

/** Chooses puzzles to bring the collection up to `size` and draws them. With a `file`, it appends them there too. */
export function publishCaptures(size: number, file: string | undefined, log: (line: string) => void): void {
  const chosen = selectCaptures(
    readDrafts().filter((draft) => !published.includes(entryOf(draft))),
    size - published.length,
  );
  for (let at = 0; at < chosen.length; at += COLUMNS * ROWS) {
    const first = published.length + at + 1;
    writeFileSync(
      join(WORKSHOP, `level-0-${first}.svg`),
      sheetOf(chosen.slice(at, at + COLUMNS * ROWS), first),
    );
  }
  log(`Level 0: ${chosen.length} new (${tally(chosen)}). See the sheets in ${WORKSHOP}`);
  const entries = [...published, ...chosen.map(entryOf)].map((entry) => `  "${entry}",\n`);
  const heading =
    "// Written by `npm run puzzles -- publish --level 0`. A puzzle's place is its id: only ever append.";
  if (file) writeFileSync(file, `${heading}\nexport default [\n${entries.join("")}];\n`);
}
