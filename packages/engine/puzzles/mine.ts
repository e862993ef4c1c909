import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { BLACK, Board, cellAt, PASS, WHITE } from "../src/board/index.js";
import { liftEnclosure } from "./enclosure.js";
import { writeSketch } from "./sketch.js";

/** A game is looked at this often, once its corners have had time to form. */
const INTERVAL = 14;

/** The enclosed groups in a gzipped file of games, one record to a line. */
export function mineGames(file: string, games: number): Set<string> {
  const found = new Set<string>();
  for (const line of gunzipSync(readFileSync(file)).toString("latin1").split("\n", games)) {
    const size = Number(/SZ\[(\d+)/.exec(line)?.[1] ?? 19);
    if (!line || /A[BW]\[/.test(line)) continue;
    const board = new Board(size);
    let played = 0;
    for (const [, color, at] of line.matchAll(/;([BW])\[([a-s]{2})?\]/g)) {
      const cell = at ? cellAt(at.charCodeAt(0) - 97, at.charCodeAt(1) - 97) : PASS;
      board.play(cell, color === "B" ? BLACK : WHITE);
      if (++played % INTERVAL || played < size * 3) continue;
      for (const head of board.cells) {
        if (!board.stones[head] || board.chains[head] !== head || board.chainSize(head) < 3) continue;
        const sketch = board.chainSize(head) <= 10 && liftEnclosure(board, head);
        if (sketch) found.add(writeSketch(sketch));
      }
    }
  }
  return found;
}
