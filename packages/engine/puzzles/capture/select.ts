import { formatPoint, parsePoint, Position } from "@hinoki-go/rules";
import type { CaptureIdea } from "../../src/puzzles/capturing.js";
import { lineOf } from "../../src/solver/framing/distances.js";
import type { CaptureDraft } from "./prove.js";

/** Each idea's share of the collection, and how hard it is before any reading. */
const IDEAS: Record<CaptureIdea, { share: number; difficulty: number }> = {
  atari: { share: 0.21, difficulty: 0 },
  "double atari": { share: 0.15, difficulty: 1 },
  ladder: { share: 0.18, difficulty: 1 },
  snapback: { share: 0.15, difficulty: 3 },
  net: { share: 0.15, difficulty: 2 },
  "capturing race": { share: 0.16, difficulty: 2 },
};

/** The rarest first. Ataris make up for what is missing. */
export const IDEA_NAMES = ["snapback", "net", "capturing race", "ladder", "double atari", "atari"] as const;

function stonesOf({ diagram }: CaptureDraft): number {
  return diagram.replace(/[^XO]/g, "").length;
}

/** From the idea, the moves to foresee, the reading, the wrong moves that look better, and the stones to take in. */
export function difficultyOf(draft: CaptureDraft): number {
  const { idea, line, effort, misses } = draft;
  return (
    IDEAS[idea].difficulty +
    Math.log2(line.length) +
    0.25 * Math.log2(effort) +
    0.5 * misses +
    0.12 * stonesOf(draft)
  );
}

/** The marked chains with the points around them and the answer, the same however the board is turned. */
export function shapeOf({ diagram, targets, line, idea }: CaptureDraft): string {
  const position = Position.fromDiagram(diagram);
  // A net is told by the stones that it leans on, and a race by the other chain's liberties.
  const moves = idea === "net" ? line.slice(0, 1) : idea === "capturing race" ? line : [];
  const stones = [...targets.flatMap((target) => position.chain(target)!.stones), ...moves].map((stone) =>
    parsePoint(stone, position),
  );
  const origin = parsePoint(line[0], position);
  const around = new Map<string, [number, number, string]>();
  for (const stone of stones) {
    for (let step = 0; step < 9; step++) {
      const [x, y] = [stone.x + (step % 3) - 1, stone.y + Math.floor(step / 3) - 1];
      const content =
        Math.min(x, y) < 0 || Math.max(x, y) > 8 ? "edge" : position.at(formatPoint(x, y, position));
      around.set(`${x} ${y}`, [x - origin.x, y - origin.y, content ?? ""]);
    }
  }
  const turned = (turn: number): string =>
    [...around.values()]
      .map(
        ([x, y, content]) =>
          `${(turn & 4 ? y : x) * (turn & 1 ? -1 : 1)},${(turn & 4 ? x : y) * (turn & 2 ? -1 : 1)}${content}`,
      )
      .sort()
      .join();
  return `${line.length} ${[0, 1, 2, 3, 4, 5, 6, 7].map(turned).sort()[0]}`;
}

/** Puzzles that share these are alike, so each one taken counts against the others. */
function traitsOf({ diagram, targets, line, idea }: CaptureDraft): string[] {
  const position = Position.fromDiagram(diagram);
  const size = targets.flatMap((target) => position.chain(target)!.stones).length;
  return [
    `length ${line.length}`,
    `size ${Math.min(size, 5)}`,
    `line ${Math.min(3, lineOf(line[0], position))}`,
  ].map((trait) => `${idea} ${trait}`);
}

function stonesInCommon(one: CaptureDraft, other: CaptureDraft): number {
  const same = [...one.diagram].filter((sign, at) => "XO".includes(sign) && other.diagram[at] === sign);
  return same.length / Math.min(stonesOf(one), stonesOf(other));
}

/** Chooses so many puzzles that differ from each other. The easiest come first. */
export function selectCaptures(drafts: readonly CaptureDraft[], count: number): CaptureDraft[] {
  const chosen: CaptureDraft[] = [];
  const shapes = new Set<string>();
  const uses = new Map<string, number>();
  for (const idea of IDEA_NAMES) {
    const wanted = idea === "atari" ? count : chosen.length + Math.round(count * IDEAS[idea].share);
    const pool = drafts
      .filter((draft) => draft.idea === idea)
      .map((draft) => ({ draft, traits: traitsOf(draft) }));
    const costOf = ({ draft, traits }: (typeof pool)[number]): number =>
      traits.reduce((sum, trait) => sum + (uses.get(trait) ?? 0), 0) +
      15 * draft.answers.length +
      1000 * draft.gaps +
      1.2 * stonesOf(draft);
    while (chosen.length < wanted && pool.length) {
      const { draft, traits } = pool.sort((a, b) => costOf(b) - costOf(a)).pop()!;
      const isRepeat =
        shapes.has(shapeOf(draft)) || chosen.some((other) => stonesInCommon(draft, other) > 0.9);
      if (isRepeat) continue;
      chosen.push(draft);
      shapes.add(shapeOf(draft));
      for (const trait of traits) uses.set(trait, (uses.get(trait) ?? 0) + 1);
    }
  }
  return chosen.sort((a, b) => difficultyOf(a) - difficultyOf(b));
}
