import type { Move } from "../move.js";
import { toSgfPoint } from "../sgf/points.js";
import type { Cursor } from "./cursor.js";
import { applyEdits, type NewNode, type RecordEdit } from "./edit.js";
import type { GameRecord, NodeId } from "./record.js";

/**
 * An id for a new child, from its parent and its properties. Clients that add the same move at the same time so give
 * it the same id, and the record gets one node. It has 53 bits, the highest set, so no node of a file has it.
 */
export function newNodeId(record: GameRecord, parent: NodeId, properties: NewNode["properties"]): NodeId {
  // The id is taken if that child was added before, and has been changed or moved since.
  for (let text = JSON.stringify([parent, properties]); ; text += "+") {
    // FNV-1a, in 64 bits.
    let hash = 0xcbf29ce484222325n;
    for (const sign of text)
      hash = BigInt.asUintN(64, (hash ^ BigInt(sign.codePointAt(0)!)) * 0x100000001b3n);
    const id = 2 ** 52 + Number(BigInt.asUintN(52, hash ^ (hash >> 32n)));
    if (!record.node(id)) return id;
  }
}

/**
 * The edit that plays moves from the cursor on, legal or not, and the node where they end. It follows the record as
 * far as that has them, and adds the rest as a last variation.
 * @throws RangeError for a point that is not on the board.
 */
export function movesEdit(
  cursor: Cursor,
  moves: readonly Move[],
): { edit: RecordEdit & { type: "add" }; end: NodeId } {
  const { record, game } = cursor;
  const nodes: NewNode[] = [];
  let end = cursor.node.id;
  let known: Cursor | undefined = cursor;
  for (const { color, point } of moves) {
    const value = toSgfPoint(point, game.position);
    known = known?.children.find(
      ({ move }) => move?.color === color && toSgfPoint(move.point, game.position) === value,
    );
    const properties = { [color === "black" ? "B" : "W"]: [value] };
    const id = known?.node.id ?? newNodeId(record, end, properties);
    if (!known) nodes.push({ id, parent: end, properties });
    end = id;
  }
  return { edit: { type: "add", nodes }, end };
}

/** A cursor after these moves, in a record that has them. */
export function playMoves(cursor: Cursor, moves: readonly Move[]): Cursor {
  const { edit, end } = movesEdit(cursor, moves);
  return cursor.in(applyEdits(cursor.record, [edit]).record!).to(end);
}
