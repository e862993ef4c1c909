// A rough guess at groups. An empty cell leans to the side whose stones are nearer, within three steps;
// a sphere is a connected set of one side's stones and the cells that lean to it.
import { AROUND, BLACK, type Board, CELLS, EDGE, EMPTY, ORTHOGONAL, other, WHITE } from "../board/index.js";

const REACH = 3;
/** The same value as EDGE, so nothing spreads into a contested cell or the frame. */
const CONTESTED = BLACK | WHITE;

export class Spheres {
  /** By cell: BLACK or WHITE inside a sphere. */
  readonly sides = new Uint8Array(CELLS);
  /** By cell: the first cell of its sphere; outside all spheres, the cell itself. */
  readonly heads = new Uint16Array(CELLS);
  /** At a head: how many empty cells lie wholly inside the sphere, false eyes apart. */
  readonly eyeSpace = new Uint16Array(CELLS);
  /** At a head: into how many separate pieces those cells fall. */
  readonly eyes = new Uint8Array(CELLS);
  private readonly steps = new Uint8Array(CELLS);
  private readonly inner = new Uint8Array(CELLS);
  private readonly queue = new Uint16Array(CELLS);

  find(board: Board): void {
    this.spread(board);
    this.heads.fill(0);
    this.eyeSpace.fill(0);
    this.eyes.fill(0);
    const { cells } = board;
    for (let n = 0; n < cells.length; n++) {
      const cell = cells[n];
      if (this.heads[cell] === 0) this.gather(cell);
      this.inner[cell] = board.stones[cell] === EMPTY && this.isInner(board, cell) ? 1 : 0;
    }
    for (let n = 0; n < cells.length; n++) if (this.inner[cells[n]]) this.countEye(cells[n]);
  }

  private spread({ stones, cells }: Board): void {
    const { sides, steps, queue } = this;
    sides.set(stones);
    steps.fill(0);
    let end = 0;
    for (let n = 0; n < cells.length; n++) if (stones[cells[n]] !== EMPTY) queue[end++] = cells[n];
    for (let next = 0; next < end && steps[queue[next]] < REACH; next++) {
      const cell = queue[next];
      for (let i = 0; i < 4; i++) {
        const neighbor = cell + ORTHOGONAL[i];
        if (sides[neighbor] === EMPTY) {
          steps[neighbor] = steps[cell] + 1;
          queue[end++] = neighbor;
        }
        if (steps[neighbor] === steps[cell] + 1) sides[neighbor] |= sides[cell];
      }
    }
  }

  private gather(head: number): void {
    const { sides, heads, queue } = this;
    const side = sides[head];
    heads[head] = queue[0] = head;
    if (side === EMPTY || side === CONTESTED) return;
    for (let next = 0, end = 1; next < end; next++) {
      for (let i = 0; i < 4; i++) {
        const neighbor = queue[next] + ORTHOGONAL[i];
        if (sides[neighbor] !== side || heads[neighbor] !== 0) continue;
        heads[neighbor] = head;
        queue[end++] = neighbor;
      }
    }
  }

  private isInner({ stones }: Board, cell: number): boolean {
    const side = this.sides[cell];
    if (side === EMPTY || side === CONTESTED) return false;
    let flaws = 0;
    for (let i = 0; i < 4; i++) {
      const neighbor = cell + ORTHOGONAL[i];
      if (stones[neighbor] === EDGE) flaws = 1;
      else if (this.sides[neighbor] !== side) return false;
    }
    for (let i = 4; i < 8; i++) if (stones[cell + AROUND[i]] === other(side)) flaws++;
    return flaws < 2;
  }

  private countEye(first: number): void {
    const { inner, queue } = this;
    let end = 1;
    queue[0] = first;
    inner[first] = 0;
    for (let next = 0; next < end; next++) {
      for (let i = 0; i < 4; i++) {
        const neighbor = queue[next] + ORTHOGONAL[i];
        if (!inner[neighbor]) continue;
        inner[neighbor] = 0;
        queue[end++] = neighbor;
      }
    }
    this.eyeSpace[this.heads[first]] += end;
    this.eyes[this.heads[first]]++;
  }
}
