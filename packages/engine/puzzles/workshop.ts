import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Random } from "../src/board/index.js";
import { pick } from "./alter.js";
import { explore, vary } from "./explore.js";
import type { DraftPuzzle } from "./grade.js";
import { mineGames } from "./mine.js";
import { readSketch } from "./sketch.js";
import type { PuzzleTheme } from "../src/solver/themes.js";

/** Where the stages leave their results, so that each can be stopped and taken up again. */
export const WORKSHOP =
  process.env["HINOKI_WORKSHOP"] ?? fileURLToPath(new URL("../../../.cache/puzzles/", import.meta.url));
const GROUPS = join(WORKSHOP, "groups.txt");
const CANDIDATES = join(WORKSHOP, "candidates.jsonl");

export function linesOf(file: string): string[] {
  return existsSync(file) ? readFileSync(file, "utf8").split("\n").slice(0, -1) : [];
}

/** Adds the enclosed groups of the first so many games of a file, and tells how many there are now. */
export function addGroups(file: string, games: number): number {
  const groups = new Set([...linesOf(GROUPS), ...mineGames(file, games)]);
  mkdirSync(WORKSHOP, { recursive: true });
  writeFileSync(GROUPS, [...groups, ""].join("\n"));
  return groups.size;
}

/** The mined groups, in an order that depends only on the seed. */
export function shuffledGroups(seed: number): string[] {
  const random = new Random(seed);
  const groups = linesOf(GROUPS).map((group) => ({ group, order: random.fraction() }));
  if (!groups.length) throw new Error("There are no groups yet. Run `mine` first.");
  return groups.sort((a, b) => a.order - b.order).map(({ group }) => group);
}

interface Batch {
  /** For a batch of `search`: its seed, and how many groups have been explored with that. */
  seed?: number;
  done?: number;
  found: DraftPuzzle[];
}

function batches(): Batch[] {
  return linesOf(CANDIDATES).map((line) => JSON.parse(line) as Batch);
}

export function candidates(): DraftPuzzle[] {
  return batches().flatMap(({ found }) => found);
}

const BATCH = 25;

/**
 * Explores groups for so many seconds of processor time, from where this seed left off. A puzzle is dropped if
 * all its first moves together need more than `effort` positions of reading.
 */
export function search(seed: number, seconds: number, effort: number, log: (line: string) => void): void {
  // Reading grows about twofold with each empty point, so the effort says which groups are worth it.
  const suits = (group: string): boolean => Math.abs(group.split(".").length - Math.log2(effort) - 0.5) < 3;
  const groups = shuffledGroups(seed).filter(suits);
  let done = batches().findLast((batch) => batch.seed === seed)?.done ?? 0;
  while (done < groups.length && process.cpuUsage().user < seconds * 1e6) {
    const found = groups
      .slice(done, done + BATCH)
      .flatMap((group, index) =>
        explore(readSketch(group), new Random(seed * 1_000_003 + done + index), effort),
      );
    done += BATCH;
    appendFileSync(CANDIDATES, `${JSON.stringify({ seed, done, found } satisfies Batch)}\n`);
    if (done % 1000 === 0) log(`${done} of ${groups.length} groups explored`);
  }
}

/** Wanders from the candidates of a theme to others of that theme, for so many seconds. Tells how many it found. */
export function multiply(theme: PuzzleTheme, seed: number, seconds: number, effort: number): number {
  const random = new Random(seed);
  const models = candidates().filter((candidate) => candidate.theme === theme);
  if (!models.length)
    throw new Error(`There is no puzzle of the theme "${theme}" yet. Run \`search\` first.`);
  const tried = new Set(models.map(({ sketch }) => sketch));
  // Each model has a family of its own, or the most fertile would crowd out the others.
  const families = models.map((model) => [model]);
  while (process.cpuUsage().user < seconds * 1e6) {
    const family = pick(families, random)!;
    const variant = vary(pick(family, random)!, tried, random, effort);
    if (variant) family.push(variant);
  }
  const found = families.flatMap((family) => family.slice(1));
  appendFileSync(CANDIDATES, `${JSON.stringify({ found } satisfies Batch)}\n`);
  return found.length;
}
