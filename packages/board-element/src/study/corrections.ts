// Mends a game that was entered wrongly, and keeps the moves that follow. Nothing here changes anything.
import { opponent, type Color, type Point } from "@hinoki-go/rules";
import { newNodeId, type Cursor, type RecordEdit } from "@hinoki-go/rules/record";
import { toSgfPoint } from "@hinoki-go/rules/sgf";
import type { Change } from "../editor/changes.js";

/** What belongs to a move, and goes with it. A node that holds anything else stays. */
const PLAYS_ONLY = /^([BW]L?|O[BW]|C|LB|TR|SQ|CR|MA)$/;

const nameOf = (color: Color): "B" | "W" => (color === "black" ? "B" : "W");

/** The move that placed the stone at a point. */
export function moveOfStone(cursor: Cursor, point: Point): Cursor | undefined {
  let at: Cursor | undefined = cursor;
  while (at && at.move?.point !== point) at = at.parent;
  return at;
}

/** Puts the cursor's move on another point. */
export function replaceMove({ node, move, game }: Cursor, point: Point): Change {
  const values = [toSgfPoint(point, game.position)];
  return { edits: [{ type: "set", id: node.id, name: nameOf(move!.color), values }] };
}

/** Puts a forgotten move between the cursor and the next of its line. */
export function insertMove(cursor: Cursor, point: Point): Change {
  const { record, node, game, line, depth } = cursor;
  const refusal = game.refusal(point);
  if (refusal) return refusal;
  const properties = { [nameOf(game.toPlay)]: [toSgfPoint(point, game.position)] };
  const id = newNodeId(record, node.id, properties);
  const next = line.at(depth + 1);
  const place = node.children.findIndex((child) => child.id === next);
  const add = {
    type: "add",
    nodes: [{ id, parent: node.id, properties }],
    index: Math.max(0, place),
  } as const;
  return { edits: next === undefined ? [add] : [add, { type: "move", id: next, parent: id }], to: id };
}

/** Takes out a move that was never played. What follows it moves up. */
export function removeMove({ node, move }: Cursor): Change {
  const { id, parent, children, properties } = node;
  if (!parent || !Object.keys(properties).every((name) => PLAYS_ONLY.test(name)))
    return { edits: [{ type: "set", id, name: nameOf(move!.color), values: [] }] };
  const place = parent.children.findIndex((child) => child.id === id);
  const moves = children.map((child, at): RecordEdit => ({
    type: "move",
    id: child.id,
    parent: parent.id,
    index: place + at,
  }));
  return { edits: [...moves, { type: "remove", id }], to: parent.id };
}

/** Gives each move after the cursor, on its line and in that line's variations, to the other side. */
export function swapLaterColors(cursor: Cursor): Change {
  const edits: RecordEdit[] = [];
  const next = cursor.step(1);
  for (let pending = next === cursor ? [] : [next.node], node; (node = pending.pop());) {
    const { id, properties, children } = node;
    const { B = [], W = [] } = properties;
    if (B.length + W.length > 0)
      edits.push({ type: "set", id, name: "B", values: W }, { type: "set", id, name: "W", values: B });
    for (const child of children) pending.push(child);
  }
  return { edits };
}

/** Whether the next move is the wrong side's, as after one was added or removed. */
export function isOutOfTurn(cursor: Cursor): boolean {
  const next = cursor.step(1);
  const { moveNumber, position, toPlay } = cursor.game;
  // At the start a record takes the side to play from its first move.
  const isEmpty = !moveNumber && position.stones("black").length === 0;
  return next !== cursor && next.move?.color === opponent(isEmpty ? "black" : toPlay);
}

/** The first move from the cursor on that the rules forbid. */
export function firstMisfit(cursor: Cursor): Cursor | undefined {
  for (let at = cursor, last; at !== last; last = at, at = at.step(1))
    if (at.move && at.warnings.length > 0) return at;
  return undefined;
}
