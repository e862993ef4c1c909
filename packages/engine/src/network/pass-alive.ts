// Benson's algorithm on the fast board. A region is a connected set of cells without a stone of the side;
// it is vital to a chain when all of its empty cells are liberties of that chain.
import { type Board, CELLS, EDGE, EMPTY, ORTHOGONAL, type Side } from "../board/index.js";

/** Region r has the cells `members[starts[r]]` up to `members[starts[r + 1]]`. */
const members = new Uint16Array(CELLS);
const starts = new Uint16Array(CELLS);
/** Four slots for each region: the heads of the chains to which it is vital, or 0. */
const vitalTo = new Uint16Array(CELLS * 4);
const healthy = new Uint8Array(CELLS);
const vitalCounts = new Uint16Array(CELLS);
const seen = new Uint8Array(CELLS);

/** Sets `owners` to `side` on its stones that live even if it always passes, and on the regions vital to them. */
export function markPassAlive(board: Board, side: Side, owners: Uint8Array): void {
  const regionCount = findRegions(board, side);
  for (let changed = true; changed;) {
    changed = false;
    vitalCounts.fill(0);
    for (let slot = 0; slot < regionCount * 4; slot++) vitalCounts[vitalTo[slot]] += healthy[slot >> 2];
    for (let region = 0; region < regionCount; region++) {
      if (!healthy[region] || !bordersMortalChain(board, side, region)) continue;
      healthy[region] = 0;
      changed = true;
    }
  }
  for (let region = 0; region < regionCount; region++) {
    if (healthy[region]) for (let i = starts[region]; i < starts[region + 1]; i++) owners[members[i]] = side;
  }
  for (let i = 0; i < board.cells.length; i++) {
    const cell = board.cells[i];
    if (board.stones[cell] === side && vitalCounts[board.chains[cell]] >= 2) owners[cell] = side;
  }
}

/** Lists the regions that are vital to some chain, and returns how many there are. */
function findRegions(board: Board, side: Side): number {
  const { stones, cells } = board;
  let regionCount = 0;
  seen.fill(0);
  for (let n = 0; n < cells.length; n++) {
    const first = cells[n];
    if (stones[first] !== EMPTY || seen[first]) continue;
    let end = starts[regionCount];
    members[end++] = first;
    seen[first] = 1;
    for (let next = starts[regionCount]; next < end; next++) {
      for (let i = 0; i < 4; i++) {
        const neighbor = members[next] + ORTHOGONAL[i];
        if (seen[neighbor] || stones[neighbor] === side || stones[neighbor] === EDGE) continue;
        seen[neighbor] = 1;
        members[end++] = neighbor;
      }
    }
    starts[regionCount + 1] = end;
    if (findVitalChains(board, side, regionCount)) healthy[regionCount++] = 1;
  }
  return regionCount;
}

function findVitalChains(board: Board, side: Side, region: number): boolean {
  let found = false;
  for (let i = 0; i < 4; i++) {
    let head = board.chains[members[starts[region]] + ORTHOGONAL[i]];
    if (board.stones[head] !== side) head = 0;
    for (let earlier = 0; earlier < i; earlier++) if (vitalTo[region * 4 + earlier] === head) head = 0;
    for (let n = starts[region]; head !== 0 && n < starts[region + 1]; n++) {
      if (board.stones[members[n]] === EMPTY && !board.touches(members[n], head)) head = 0;
    }
    vitalTo[region * 4 + i] = head;
    found ||= head !== 0;
  }
  return found;
}

function bordersMortalChain(board: Board, side: Side, region: number): boolean {
  for (let n = starts[region]; n < starts[region + 1]; n++) {
    for (let i = 0; i < 4; i++) {
      const neighbor = members[n] + ORTHOGONAL[i];
      if (board.stones[neighbor] === side && vitalCounts[board.chains[neighbor]] < 2) return true;
    }
  }
  return false;
}
