// A game on 19×19 between two rungs that play the one move that occurs to them. The engine also searches, but only to
// know when to pass, so leaving that out plays the same game a hundred times as fast.
import { Game } from "@hinoki-go/rules";
import { BLACK, PASS, type Random } from "../../packages/engine/src/board/index.js";
import { drawIdeas, type Temperament } from "../../packages/engine/src/jobs/temperament.js";
import { evaluateLevelled } from "../../packages/engine/src/network/levelling.js";
import type { Network } from "../../packages/engine/src/network/network.js";
import { likelyMoves } from "../../packages/engine/src/search/leaf-judge.js";
import { toGameData } from "../../packages/engine/src/api/game-data.js";
import { situationOf } from "../../packages/engine/src/search/situation.js";

const MOST_MOVES = 320;
/** A point that is this surely somebody's is not worth a move. */
const SETTLED = 0.9;

/** White's lead at the end, by the network's count. Without a handicap komi is 7.5, and else 0.5. */
export function playIntuitively(
  network: Network,
  players: { black: Temperament; white: Temperament },
  handicap: number,
  random: Random,
): number {
  const komi = handicap > 0 ? 0.5 : 7.5;
  const { board } = situationOf(toGameData(Game.start({ size: 19, handicap })));
  for (;;) {
    const { opinion } = evaluateLevelled(network, board, komi);
    const isBlack = board.toPlay === BLACK;
    if (board.passes >= 2 || board.moveCount >= MOST_MOVES) return isBlack ? -opinion.score : opinion.score;
    const moves = likelyMoves(board, opinion, false, 0).filter(({ cell }) => cell !== PASS);
    const isOver = moves.slice(0, 5).every(({ cell }) => Math.abs(opinion.ownership[cell]) > SETTLED);
    const candidates = moves.map(({ cell, weight }) => ({ cell, appeal: weight }));
    const mood = isBlack ? players.black : players.white;
    board.play(
      isOver && opinion.pass > 0.05 ? PASS : (drawIdeas(candidates, board, mood, random)[0] ?? PASS),
    );
  }
}
