import type { OwnPuzzle } from "@hinoki-go/board-element";
import { calendarDate } from "@hinoki-go/board-element/puzzles";
import type { Color } from "@hinoki-go/rules";
import { infoOf, readSgfText, writeSgf, type SgfNode } from "@hinoki-go/rules/sgf";
import { TRAINING_LIMITS, type Own } from "../../api/training.js";
import { training } from "./training.js";

/** What it takes to review the game again. */
const KEPT = /^(GM|FF|AP|SZ|KM|HA|RU|RE|DT|P[BWL]|[BW]R|A[BWE]|[BW])$/;

/** The main line alone, without comments and marks. Nothing if even that is too long. */
function bareGame(root: SgfNode): string | undefined {
  const bare: SgfNode = { properties: {}, children: [] };
  for (let node: SgfNode | undefined = root, copy = bare; node; node = node.children[0]) {
    const properties = Object.fromEntries(
      Object.entries(node.properties).filter(([name]) => KEPT.test(name)),
    );
    copy = copy.children[0] = { properties, children: [] };
  }
  const sgf = writeSgf(bare.children[0]);
  return new Blob([JSON.stringify(sgf)]).size <= TRAINING_LIMITS.sgfLength ? sgf : undefined;
}

export interface Origin {
  sgf: string;
  /** The review's, for a game that was played here. */
  path?: string;
  /** The player's, where it is known: a look at anyone else's mistakes adds none. */
  side?: Color;
}

const isNew = ({ id }: OwnPuzzle): boolean => !training.entries.some(({ puzzle }) => puzzle === id);

/** How many of these are in the training, and how many could join it. The rest were dropped. */
export function countOwnPuzzles(puzzles: OwnPuzzle[]): { kept: number; fresh: number } {
  const kept = training.entries.filter(
    ({ type, puzzle }) => type === "own" && puzzles.some(({ id }) => id === puzzle),
  );
  return { kept: kept.length, fresh: puzzles.filter(isNew).length };
}

/** Adds those that are new to the training. */
export function keepOwnPuzzles(puzzles: OwnPuzzle[], { sgf, path, side }: Origin): void {
  const { entries } = training;
  const fresh = puzzles.filter((each) => each.toPlay === side && isNew(each));
  if (fresh.length === 0) return;
  const [root] = readSgfText(sgf);
  const { black = "", white = "", date = "" } = infoOf(root);
  const game: Own["game"] = {
    black: black.slice(0, TRAINING_LIMITS.nameLength),
    white: white.slice(0, TRAINING_LIMITS.nameLength),
    date: /^\d{4}-\d\d-\d\d/.test(date) && Date.parse(date.slice(0, 10)) ? date.slice(0, 10) : calendarDate(),
    path,
    sgf: bareGame(root),
  };
  const kept = entries.filter(({ type }) => type === "own");
  const displaced = kept.slice(0, Math.max(0, kept.length + fresh.length - TRAINING_LIMITS.ownPuzzles));
  training.add([
    ...displaced.map(({ puzzle }) => ({ type: "drop" as const, puzzle })),
    ...fresh.map((position) => ({
      type: "own" as const,
      puzzle: position.id,
      at: Date.now(),
      position,
      game,
    })),
  ]);
}

/** The game that was kept with an own puzzle, and the player's side in it. */
export function gameOfOwnPuzzle(id: string): { sgf: string; color: Color } | undefined {
  const own = training.entries.find((entry): entry is Own => entry.type === "own" && entry.puzzle === id);
  return own?.game.sgf ? { sgf: own.game.sgf, color: own.position.toPlay } : undefined;
}
