import type { Board } from "./board.js";
import { BLACK, CELLS, EDGE, EMPTY, ORTHOGONAL, WHITE } from "./grid.js";

/** Connected cells that are empty, or hold dead stones. */
export interface CellRegion {
  cells: number[];
  /** BLACK or WHITE if only that side's living stones border the region, else EMPTY. */
  owner: number;
}

export function findRegions(board: Board, isDead: (stone: number) => boolean = () => false): CellRegion[] {
  const { stones } = board;
  const isOpen = (cell: number): boolean => stones[cell] === EMPTY || (stones[cell] !== EDGE && isDead(cell));
  const seen = new Uint8Array(CELLS);
  const regions: CellRegion[] = [];
  for (const start of board.cells) {
    if (seen[start] || !isOpen(start)) continue;
    const cells = [start];
    let borders = 0;
    seen[start] = 1;
    for (const cell of cells) {
      for (const step of ORTHOGONAL) {
        const neighbor = cell + step;
        if (seen[neighbor] || stones[neighbor] === EDGE) continue;
        if (isOpen(neighbor)) {
          seen[neighbor] = 1;
          cells.push(neighbor);
        } else borders |= stones[neighbor];
      }
    }
    regions.push({ cells, owner: borders === BLACK || borders === WHITE ? borders : EMPTY });
  }
  return regions;
}

/** Who gets each cell by area scoring: BLACK, WHITE or EMPTY. */
export function findOwners(board: Board, regions: CellRegion[] = findRegions(board)): Uint8Array {
  const owners = board.stones.slice();
  for (const { cells, owner } of regions) for (const cell of cells) owners[cell] = owner;
  return owners;
}

/** Black's lead by area, before komi. */
export function countArea(board: Board, owners: Uint8Array = findOwners(board)): number {
  let lead = 0;
  for (const cell of board.cells) lead += owners[cell] === BLACK ? 1 : owners[cell] === WHITE ? -1 : 0;
  return lead;
}

export function stonesOfChain(board: Board, first: number): number[] {
  const stones = [first];
  for (let stone = board.next[first]; stone !== first; stone = board.next[stone]) stones.push(stone);
  return stones;
}

/** The stones of every chain on the board. */
export function allChains(board: Board): number[][] {
  const heads = [...board.cells].filter((cell) => board.chains[cell] === cell);
  return heads.map((head) => stonesOfChain(board, head));
}
