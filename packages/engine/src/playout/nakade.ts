// Eye spaces of three to six cells that one stone on the vital point reduces to a single eye.
import { type Board, EDGE, STRIDE } from "../board/index.js";

export const LARGEST_DEAD_SHAPE = 6;

/** Returned for a shape that is dead whoever plays first: up to two cells, or a square of four. */
export const DEAD_AS_IT_STANDS = -1;

function areAdjacent(first: number, second: number): boolean {
  const distance = Math.abs(first - second);
  return distance === 1 || distance === STRIDE;
}

/** The vital point of the connected `cells[from]` to `cells[to - 1]` as an eye space; 0 if the shape lives. */
export function vitalPoint(board: Board, cells: Uint16Array, from: number, to: number): number {
  const size = to - from;
  if (size <= 2) return DEAD_AS_IT_STANDS;
  let hub = 0;
  let hubLinks = 0;
  let allLinks = 0;
  for (let i = from; i < to; i++) {
    let links = 0;
    for (let j = from; j < to; j++) if (areAdjacent(cells[i], cells[j])) links++;
    allLinks += links;
    if (links <= hubLinks) continue;
    hub = cells[i];
    hubLinks = links;
  }
  const holdsSquare = allLinks === 2 * size;
  if (size === 4 && holdsSquare) return DEAD_AS_IT_STANDS;
  // Three in any form, the pyramid and the cross; then the bulky five and the rabbity six.
  if (hubLinks === size - 1 || (holdsSquare && hubLinks === size - 2)) return hub;
  return size === 4 ? bentFourPoint(board, cells, from) : 0;
}

/** Where to start the ko in a bent four in the corner, which a finished game counts as dead; else 0. */
function bentFourPoint(board: Board, cells: Uint16Array, from: number): number {
  const { stones } = board;
  const holds = (cell: number): boolean =>
    cells[from] === cell || cells[from + 1] === cell || cells[from + 2] === cell || cells[from + 3] === cell;
  for (let i = from; i < from + 4; i++) {
    const corner = cells[i];
    const across = stones[corner - 1] === EDGE ? 1 : stones[corner + 1] === EDGE ? -1 : 0;
    const down = stones[corner - STRIDE] === EDGE ? STRIDE : stones[corner + STRIDE] === EDGE ? -STRIDE : 0;
    if (!across || !down || !holds(corner + across) || !holds(corner + down)) continue;
    if (holds(corner + 2 * across)) return corner + across;
    if (holds(corner + 2 * down)) return corner + down;
  }
  return 0;
}
