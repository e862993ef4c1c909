// Like its teacher, the network understates a large lead by about a tenth, even on a finished board. It counts well
// once komi has taken a part of that lead away.
import { BLACK, type Board } from "../board/index.js";
import type { Evaluation, Network } from "./network.js";

/** Of the lead beyond the length of the board's side. With more on an open board, it would overstate the lead. */
const LEVELLED_SHARE = { open: 0.25, settled: 1 };

/** The network's opinion, and the `levelling` with which to ask it about the positions that follow. */
export function evaluateLevelled(
  network: Network,
  board: Board,
  komi: number,
): { opinion: Evaluation; levelling: number } {
  const opinion = network.evaluate(board, komi);
  const lead = board.toPlay === BLACK ? opinion.score : -opinion.score;
  const surplus = Math.max(0, Math.abs(lead) - Math.sqrt(board.cells.length));
  const settled = opinion.ownership.reduce((sum, owner) => sum + owner ** 2, 0) / board.cells.length;
  const share = LEVELLED_SHARE.open + settled * (LEVELLED_SHARE.settled - LEVELLED_SHARE.open);
  // It is even, so that an area count keeps its parity.
  const levelling = Math.sign(lead) * 2 * Math.round((share * surplus) / 2);
  return { opinion: levelling ? network.evaluate(board, komi, levelling) : opinion, levelling };
}
