import { opponent, type Game, type Move } from "@hinoki-go/rules";
import { mainLine, type SgfNode } from "@hinoki-go/rules/sgf";
import type { Mistake } from "@hinoki-go/engine";

/** The game before move 1 and after each move of the main line. Empty if there is no move. */
export function gamesOf(root: SgfNode): Game[] {
  const games: Game[] = [];
  for (const { game, move } of mainLine(root)) {
    // A position shows with the stones that were set up before the next move, and a node may hold two moves.
    const known = games.length;
    for (let back = move && game; back && back.moveNumber >= known - 1; back = back.previous) {
      games[back.moveNumber] = back;
    }
  }
  return games;
}

/** The better line as moves of alternating colors. */
export function betterLine({ color, continuation }: Mistake): Move[] {
  return continuation.map((point, index) => ({ color: index % 2 === 0 ? color : opponent(color), point }));
}
