// What `node` in an address is for a place in a record.
import type { Move } from "@hinoki-go/rules";
import { Cursor } from "@hinoki-go/rules/record";
import { readSgfText, writeSgf } from "@hinoki-go/rules/sgf";

/** The id that the cursor's node gets when the record is written and read again. */
export function placeInFile({ record, node }: Cursor): number {
  let place = 0;
  for (let pending = [record.root], next; (next = pending.pop()) && next.id !== node.id; place++)
    for (const child of next.children.toReversed()) pending.push(child);
  return place;
}

/** Which game of a collection the cursor is in, from 1. Nothing if the file is that one game. */
export function placeInCollection({ record }: Cursor, file: string): number | undefined {
  const own = writeSgf(record.root);
  if (own === file) return undefined;
  return readSgfText(file).findIndex((game) => writeSgf(game) === own) + 1 || undefined;
}

/** The first node that these moves lead to, or else the one where the record leaves them. */
export function placeAfter(sgf: string, moves: readonly Move[]): number {
  let best = Cursor.open(readSgfText(sgf)[0]);
  const isOnTheWay = ({ move, game }: Cursor): boolean => {
    const wanted = moves[game.moveNumber - 1] as Move | undefined;
    return !move || (move.point === wanted?.point && move.color === wanted.color);
  };
  for (let pending = [best], next; (next = pending.pop());) {
    if (next.game.moveNumber > best.game.moveNumber) best = next;
    for (const child of next.children.toReversed()) if (isOnTheWay(child)) pending.push(child);
  }
  return best.node.id;
}
