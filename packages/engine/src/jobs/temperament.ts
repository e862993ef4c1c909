// The lower levels and ranks err as people do: only a few moves occur to them, mostly near the last one, and they
// choose well or badly among those. They never pick a move at random from the whole board.
import { type Board, columnOf, EDGE, ORTHOGONAL, PASS, type Random, rowOf, waysTo } from "../board/index.js";
import type { Candidate } from "../search/search.js";

export interface Temperament {
  /** How many moves occur to it, on average. */
  ideas: number;
  /** 1 has all the ideas of a strong player; the higher, the more often odd ones, and toward 0 only the first. */
  whim: number;
  /** How many times more readily a move next to the last one occurs to it than one far away. */
  tunnelVision: number;
  /** The chance that it overlooks the most natural move, and every atari on the board. */
  oversight: number;
}

/** Even a newcomer has been told to keep off the first line while there is room elsewhere. */
const EDGE_RELUCTANCE = 0.1;
const OVERLOOKED = 1e-4;
/** The opening lasts while this share of the board is empty. */
const OPENING = 0.85;

/** Draws the moves that occur to a player of this temperament. */
export function drawIdeas(
  candidates: Pick<Candidate, "cell" | "appeal">[],
  board: Board,
  mood: Temperament,
  random: Random,
): number[] {
  const area = board.cells.length;
  // Flattening gives the long tail of bad moves more weight the longer it is; this keeps it alike on all boards.
  const whim = Math.min(mood.whim, 1 + (mood.whim - 1) * (Math.log(81) / Math.log(Math.max(81, area))));
  const room = board.emptyCount / area;
  const edgeWeight = room > OPENING ? OVERLOOKED : room > 0.5 ? EDGE_RELUCTANCE : 1;
  const isAbsent = random.fraction() < mood.oversight;
  const mostAppeal = Math.max(...candidates.map(({ appeal }) => appeal));
  const draws = candidates.map(({ cell, appeal }) => {
    const isOnEdge = waysTo(board.shapes[cell], EDGE) !== 0;
    const isObvious = appeal === mostAppeal || ORTHOGONAL.some((step) => board.liberties(cell + step) === 1);
    let weight = appeal ** (1 / whim) * (1 + (mood.tunnelVision - 1) * nearness(cell, board.recentMove(0)));
    if (isOnEdge && !isObvious) weight *= edgeWeight;
    if (isObvious && isAbsent) weight *= OVERLOOKED;
    // Sorting by an exponential variate over the weight draws without replacement.
    return { cell, turn: -Math.log(1 - random.fraction()) / weight };
  });
  draws.sort((a, b) => a.turn - b.turn);
  return draws.slice(0, Math.floor(mood.ideas + random.fraction())).map(({ cell }) => cell);
}

/** From 1 at the last move to nearly 0 five points away. */
function nearness(cell: number, last: number): number {
  const distance = Math.hypot(columnOf(cell) - columnOf(last), rowOf(cell) - rowOf(last));
  return last === PASS ? 0 : Math.exp(-(distance ** 2) / 8);
}
