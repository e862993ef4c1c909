// Which nodes and moves go into which figure.
import type { Game } from "../game.js";
import type { Point } from "../point.js";
import type { Cursor } from "../record/cursor.js";
import { movesFigure, positionFigure, type Figure, type NumberedMove } from "./figure.js";

const MOVES_PER_FIGURE = 50;
const MOST_MOVES = 2000;
const MOST_FIGURES = 100;

export type FigureErrorCode = "bad-moves" | "no-such-move" | "too-many";

export class FigureError extends RangeError {
  override readonly name = "FigureError";

  /** `detail` is what was asked for, or for "no-such-move" the number of the last move. */
  constructor(
    readonly code: FigureErrorCode,
    readonly detail = "",
  ) {
    super(
      {
        "bad-moves": `"${detail}" names no moves. Write 1-50, 51-, 7 for the position after that move, or all.`,
        "no-such-move": `The record ends at move ${detail}.`,
        "too-many": "That is more than 2,000 moves or 100 figures. Choose fewer moves.",
      }[code],
    );
  }
}

interface Section {
  nodes: Cursor[];
  moves: NumberedMove[];
}

/** The game after each move of a node. A missing semicolon leaves two in one. */
function gamesOf({ game }: Cursor, movesBefore: number): Game[] {
  return [game.previous!, game].slice(2 - (game.moveNumber - movesBefore));
}

function* nodesOfLine(cursor: Cursor): Generator<Cursor> {
  let at = cursor.step(-Infinity);
  for (let left = cursor.line.length; left--; at = at.step(1)) yield at;
}

/** Stones that are set up between two moves always begin a new section. Only the whole line is split further. */
function sectionsOf(cursor: Cursor, first: number, last: number, isWhole: boolean): Section[] {
  const hasFg = ({ node }: Cursor): boolean => !!node.properties.FG;
  const isAuthored = cursor.line.some((id, depth) => depth > 1 && cursor.record.node(id)!.properties.FG);
  const sections: Section[] = [{ nodes: [], moves: [] }];
  let before: Game | undefined;
  let number = 0;
  for (const at of nodesOfLine(cursor)) {
    const movesBefore = before?.moveNumber ?? 0;
    const games = gamesOf(at, movesBefore);
    const setsUp = before && !before.position.equals((games[0]?.previous ?? at.game).position);
    before = at.game;
    const stated = /^\s*\d{1,6}\s*$/.exec(at.node.properties.MN?.[0] ?? "");
    if (stated) number = Number(stated[0]) - 1;
    const moves = games
      .map((game) => ({ game, number: ++number }))
      .filter(({ game }) => game.moveNumber >= first && game.moveNumber <= last);
    if (movesBefore >= last && (games.length || setsUp || hasFg(at))) break;
    if (games.length ? !moves.length : movesBefore < first - 1) continue;

    const section = sections.at(-1)!;
    const isFull = !isAuthored && moves.length && section.moves.length >= MOVES_PER_FIGURE;
    const startsAnew = section.moves.length
      ? setsUp || (isWhole && (hasFg(at) || isFull))
      : isWhole && hasFg(at) && section.nodes.some(hasFg);
    if (startsAnew) sections.push({ nodes: [], moves: [] });
    sections.at(-1)!.nodes.push(at);
    sections.at(-1)!.moves.push(...moves);
    if (sections.length > MOST_FIGURES || Math.min(at.game.moveNumber, last) - first >= MOST_MOVES)
      throw new FigureError("too-many");
  }
  return sections;
}

/**
 * The figures of the line that the cursor follows. `moves` is a stretch such as "1-50" or "51-", a number or "last"
 * for the position after that move, or "all": the whole line, split where the record has `FG`, or else every 50 moves.
 * Moves are counted from the start, whatever number `MN` prints on them. `view` crops the board, in place of `VW`.
 * @throws FigureError
 */
export function figuresOf(cursor: Cursor, moves = "all", view?: readonly Point[]): Figure[] {
  const asked = moves.trim().toLowerCase() || "all";
  const end = cursor.step(Infinity);
  if (asked === "last") return [positionFigure(end, view)];
  const [, from, dash, to] = /^(\d{1,6})\s*(?:([-–])\s*(\d{1,6})?)?$/.exec(asked) ?? [];
  const [first, last] = [Number(from ?? 1), Number(to ?? Infinity)];
  if (asked !== "all" && (!from || last < Math.max(1, first)))
    throw new FigureError("bad-moves", moves.slice(0, 40));
  const total = end.game.moveNumber;
  if (from && first > total) throw new FigureError("no-such-move", `${total}`);
  if (from && !dash) {
    let at = cursor.toMove(first);
    // Many files set their stones up in a node of its own after the root.
    while (!first && at.node.id !== end.node.id && !at.step(1).move) at = at.step(1);
    return [positionFigure(at, view)];
  }
  const sections = sectionsOf(cursor, Math.max(1, first), last, !from);
  return sections.map(({ nodes, moves }, index) => ({
    ...movesFigure(nodes, moves, view),
    ordinal: sections.length > 1 ? index + 1 : undefined,
  }));
}
