// Loaded with the first move that a visitor tries, as most only watch.
import type { Move } from "@hinoki-go/rules";
import { playMoves, type Cursor } from "@hinoki-go/rules/record";

export function tryMove(cursor: Cursor, move: Move): Cursor {
  return playMoves(cursor, [move]);
}
