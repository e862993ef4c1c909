import { CELLS, EDGE, EMPTY, ORTHOGONAL, other, STRIDE, type Board, type Side } from "../../board/index.js";

/** As a plain list, which loops faster. */
export const STEPS = [...ORTHOGONAL];
const ROWS = Uint8Array.from({ length: CELLS }, (_, cell) => cell / STRIDE);
const BITS = Int32Array.from({ length: CELLS }, (_, cell) => 1 << (cell % STRIDE));

export function libertiesOf({ stones, next }: Board, first: number): number[] {
  const liberties: number[] = [];
  let stone = first;
  do {
    for (const step of STEPS)
      if (stones[stone + step] === EMPTY && !liberties.includes(stone + step)) liberties.push(stone + step);
    stone = next[stone];
  } while (stone !== first);
  return liberties;
}

/** The head of each chain of the other color that touches this one. */
export function foesOf({ stones, next, chains }: Board, first: number): number[] {
  const foes: number[] = [];
  let stone = first;
  do {
    for (const step of STEPS) {
      const head = chains[stone + step];
      if (stones[stone + step] === other(stones[first]) && !foes.includes(head)) foes.push(head);
    }
    stone = next[stone];
  } while (stone !== first);
  return foes;
}

/**
 * The cells that a proof depends on. Once it is complete it holds whole chains, each with a liberty, so that no move
 * outside it can capture inside. Such a move is then answered just as a pass is.
 */
export class Zone {
  /** One bit to a cell. */
  private constructor(private readonly rows: number[]) {}

  static empty({ height }: Board): Zone {
    return new Zone(new Array<number>(height + 1).fill(0));
  }

  get cells(): number[] {
    const cells: number[] = [];
    for (let row = 1; row < this.rows.length; row++)
      for (let bits = this.rows[row]; bits; bits &= bits - 1)
        cells.push(row * STRIDE + 31 - Math.clz32(bits & -bits));
    return cells;
  }

  copy(): Zone {
    return new Zone(this.rows.slice());
  }

  has(cell: number): boolean {
    return (this.rows[ROWS[cell]] & BITS[cell]) !== 0;
  }

  add(cell: number): this {
    this.rows[ROWS[cell]] |= BITS[cell];
    return this;
  }

  addZone({ rows }: Zone): this {
    for (let row = 1; row < rows.length; row++) this.rows[row] |= rows[row];
    return this;
  }

  /** Adds a chain, and as many of its liberties as it takes to have `wanted` of them here. */
  addChain(board: Board, first: number, wanted: number = 1): this {
    let stone = first;
    let breathes = false;
    do {
      this.add(stone);
      for (const step of STEPS) breathes ||= board.stones[stone + step] === EMPTY && this.has(stone + step);
    } while ((stone = board.next[stone]) !== first);
    if (wanted === 1) return breathes ? this : this.add(board.anyLiberty(first));
    const outside = libertiesOf(board, first).filter((cell) => !this.has(cell));
    for (const cell of outside.slice(0, Math.max(0, wanted - board.liberties(first) + outside.length)))
      this.add(cell);
    return this;
  }

  /** Adds what must hold before a move so that it is legal, is no ko, and brings about this zone after it. */
  addMove(before: Board, after: Board, cell: number): this {
    this.addChain(after, cell);
    if (after.captureLead === before.captureLead) return this;
    for (const step of STEPS) {
      const beside = cell + step;
      if (before.stones[beside] !== after.stones[beside]) this.addSurroundings(before, beside);
      else if (before.stones[beside] !== EDGE) this.add(beside);
    }
    return this;
  }

  /** Adds what keeps a move a suicide: its chains are shut in, by stones that have another liberty. */
  addSuicide(board: Board, cell: number, side: Side): void {
    for (const step of STEPS) {
      const beside = cell + step;
      if (board.stones[beside] === side) this.addSurroundings(board, beside);
      else if (board.stones[beside] !== EDGE) this.addChain(board, beside, 2);
    }
  }

  complete(board: Board): this {
    const heads: number[] = [];
    for (const cell of this.cells) {
      const head = board.chains[cell];
      if (!head || heads.includes(head)) continue;
      heads.push(head);
      this.addChain(board, head);
    }
    return this;
  }

  /** Adds a chain, and all that shuts it in. */
  private addSurroundings({ stones, next }: Board, first: number): void {
    let stone = first;
    do {
      this.add(stone);
      for (const step of STEPS) if (stones[stone + step] !== EDGE) this.add(stone + step);
    } while ((stone = next[stone]) !== first);
  }
}
