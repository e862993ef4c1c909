// The board that search, playouts and the network share. All of its state lies in one buffer, seen through
// typed arrays indexed by cell (see grid.ts), so that a copy is one memory move and a move allocates nothing.
//
//   stones    EMPTY, BLACK, WHITE or EDGE
//   shapes    the eight cells around, two bits each, in the order of AROUND
//   chains    the chain's head, one of its stones; 0 where there is no stone
//   next      the next stone of the chain, in a ring
//   sizes     at a head: how many stones
//   tallies   at a head: the exact number of liberties, plus 512 times the sum of their cells.
//             With one liberty left, that sum is the liberty.
//   empties   the first `emptyCount` entries are the empty cells; `slots` says where each one is
import { AROUND, BLACK, CELLS, cellAt, EDGE, EMPTY, PASS, type Side, STRIDE } from "./grid.js";
import { Random } from "./random.js";
import { firstStep, waysTo } from "./ways.js";

const HISTORY = 8;
/** The slot of an empty cell that `confine` took off the list. */
const UNLISTED = 0xffff;
const BYTES = CELLS * 17 + HISTORY * 2;

const keySource = new Random(1);
const KEYS = Int32Array.from({ length: CELLS * 4 }, () => keySource.bits() >> 6);

export class Board {
  private readonly memory = new Uint8Array(BYTES);
  private readonly tallies = new Int32Array(this.memory.buffer, 0, CELLS);
  readonly shapes = new Uint16Array(this.memory.buffer, CELLS * 4, CELLS);
  readonly chains = new Uint16Array(this.memory.buffer, CELLS * 6, CELLS);
  readonly next = new Uint16Array(this.memory.buffer, CELLS * 8, CELLS);
  private readonly sizes = new Uint16Array(this.memory.buffer, CELLS * 10, CELLS);
  readonly empties = new Uint16Array(this.memory.buffer, CELLS * 12, CELLS);
  private readonly slots = new Uint16Array(this.memory.buffer, CELLS * 14, CELLS);
  readonly stones = new Uint8Array(this.memory.buffer, CELLS * 16, CELLS);
  private readonly history = new Uint16Array(this.memory.buffer, CELLS * 17, HISTORY);

  width = 0;
  height = 0;
  /** The cells of the board, row by row from the top. */
  cells: Uint16Array;
  emptyCount = 0;
  toPlay: Side = BLACK;
  /** The cell where the side to play may not retake a ko, or 0. */
  ko = 0;
  moveCount = 0;
  /** How many of the last moves in a row were passes. */
  passes = 0;
  /** Stones captured by Black, less those captured by White. */
  captureLead = 0;
  private hashHigh = 0;
  private hashLow = 0;

  constructor(width: number, height: number = width) {
    this.width = width;
    this.height = height;
    this.cells = new Uint16Array(width * height).map((_, i) => cellAt(i % width, Math.floor(i / width)));
    this.stones.fill(EDGE);
    for (const cell of this.cells) {
      this.stones[cell] = EMPTY;
      this.slots[cell] = this.emptyCount;
      this.empties[this.emptyCount++] = cell;
    }
    for (const cell of this.cells) {
      for (let i = 0; i < 8; i++) this.shapes[cell] |= this.stones[cell + AROUND[i]] << (2 * i);
    }
  }

  /** Becomes a copy of `source`, which may have another size. */
  copyFrom(source: Board): this {
    this.memory.set(source.memory);
    this.width = source.width;
    this.height = source.height;
    this.cells = source.cells;
    this.emptyCount = source.emptyCount;
    this.toPlay = source.toPlay;
    this.ko = source.ko;
    this.moveCount = source.moveCount;
    this.passes = source.passes;
    this.captureLead = source.captureLead;
    this.hashHigh = source.hashHigh;
    this.hashLow = source.hashLow;
    return this;
  }

  clone(): Board {
    return new Board(0).copyFrom(this);
  }

  /** Leaves only these in `cells` and `empties`. Other empty cells are still liberties, and can be played. */
  confine(cells: number[]): this {
    this.cells = Uint16Array.from(cells);
    this.slots.fill(UNLISTED);
    this.emptyCount = 0;
    for (const cell of cells) {
      if (this.stones[cell] !== EMPTY) continue;
      this.slots[cell] = this.emptyCount;
      this.empties[this.emptyCount++] = cell;
    }
    return this;
  }

  /** A 52-bit Zobrist hash of the stones alone. */
  get hash(): number {
    return this.hashHigh * 2 ** 26 + (this.hashLow & (2 ** 26 - 1));
  }

  /** The cell of the last move (`age` 0) or one of the seven before it; PASS for a pass or no move. */
  recentMove(age: number): number {
    return this.history[(this.moveCount - 1 - age) & (HISTORY - 1)];
  }

  /** The exact number of liberties of the chain at `cell`; 0 where there is no stone. */
  liberties(cell: number): number {
    return this.tallies[this.chains[cell]] & 511;
  }

  /** The sum of the chain's liberties: the liberty itself in atari, and with two, the way from one to the other. */
  libertySum(cell: number): number {
    return this.tallies[this.chains[cell]] >> 9;
  }

  /** Some liberty of the chain at `cell`. */
  anyLiberty(cell: number): number {
    let stone = cell;
    do {
      const ways = waysTo(this.shapes[stone], EMPTY);
      if (ways !== 0) return stone + firstStep(ways);
      stone = this.next[stone];
    } while (stone !== cell);
    return 0;
  }

  chainSize(cell: number): number {
    return this.sizes[this.chains[cell]];
  }

  /** Whether a stone of the chain with this head is next to `cell`. */
  touches(cell: number, head: number): boolean {
    const chains = this.chains;
    return (
      chains[cell - STRIDE] === head ||
      chains[cell + 1] === head ||
      chains[cell + STRIDE] === head ||
      chains[cell - 1] === head
    );
  }

  /** Empty, not suicide, and not the retaking of a simple ko. Longer cycles are the caller's to find, by `hash`. */
  isLegal(cell: number, side: Side = this.toPlay): boolean {
    if (this.stones[cell] !== EMPTY) return false;
    const shape = this.shapes[cell];
    if (waysTo(shape, EMPTY) !== 0) return true;
    for (let ways = waysTo(shape, side); ways !== 0; ways &= ways - 1) {
      if (this.liberties(cell + firstStep(ways)) > 1) return true;
    }
    for (let ways = waysTo(shape, 3 - side); ways !== 0; ways &= ways - 1) {
      if (this.liberties(cell + firstStep(ways)) === 1) return cell !== this.ko || side !== this.toPlay;
    }
    return false;
  }

  /** Plays a stone on an empty cell, or PASS, without checking legality. A suicide removes its own chain. */
  play(cell: number, side: Side = this.toPlay): void {
    this.history[this.moveCount++ & (HISTORY - 1)] = cell;
    this.toPlay = 3 - side;
    this.ko = 0;
    if (cell === PASS) {
      this.passes++;
      return;
    }
    this.passes = 0;
    this.place(cell, side);
    const { chains, tallies } = this;
    let captured = 0;
    let lastCaptured = 0;
    for (let ways = waysTo(this.shapes[cell], 3 - side); ways !== 0; ways &= ways - 1) {
      const head = chains[cell + firstStep(ways)];
      if (tallies[head] !== 0 || head === 0) continue;
      captured += this.remove(head);
      lastCaptured = head;
    }
    if (captured === 1 && this.chainSize(cell) === 1 && this.liberties(cell) === 1) this.ko = lastCaptured;
    if (tallies[chains[cell]] === 0) captured = -this.remove(cell);
    this.captureLead += side === BLACK ? captured : -captured;
  }

  /** Puts a set-up stone on an empty cell: nothing is captured, and the turn stays. */
  place(cell: number, side: Side): void {
    const { chains, empties, slots, sizes } = this;
    this.flip(cell, side);
    const slot = slots[cell];
    if (slot !== UNLISTED) {
      const moved = empties[--this.emptyCount];
      empties[slot] = moved;
      slots[moved] = slot;
    }
    this.addLibertyToNeighbors(cell, -((cell << 9) + 1));

    const shape = this.shapes[cell];
    let friends = waysTo(shape, side);
    this.next[cell] = cell;
    sizes[cell] = 1;
    if (friends === 0) {
      let tally = 0;
      for (let ways = waysTo(shape, EMPTY); ways !== 0; ways &= ways - 1)
        tally += ((cell + firstStep(ways)) << 9) + 1;
      this.tallies[cell] = tally;
      chains[cell] = cell;
      return;
    }
    for (let head = cell; friends !== 0; friends &= friends - 1) {
      const friend = chains[cell + firstStep(friends)];
      if (friend === head) continue;
      head = sizes[friend] >= sizes[head] ? this.merge(friend, head) : this.merge(head, friend);
    }
  }

  /** Returns `head`. */
  private merge(head: number, joining: number): number {
    const { shapes, chains, next, tallies, sizes } = this;
    let tally = tallies[head];
    let stone = joining;
    do {
      for (let ways = waysTo(shapes[stone], EMPTY); ways !== 0; ways &= ways - 1) {
        const liberty = stone + firstStep(ways);
        if (!this.touches(liberty, head)) tally += (liberty << 9) + 1;
      }
      chains[stone] = head;
      stone = next[stone];
    } while (stone !== joining);
    tallies[head] = tally;
    sizes[head] += sizes[joining];
    const afterHead = next[head];
    next[head] = next[joining];
    next[joining] = afterHead;
    return head;
  }

  private remove(first: number): number {
    const size = this.chainSize(first);
    const side = this.stones[first];
    let stone = first;
    do {
      this.flip(stone, side);
      this.chains[stone] = 0;
      this.slots[stone] = this.emptyCount;
      this.empties[this.emptyCount++] = stone;
      this.addLibertyToNeighbors(stone, (stone << 9) + 1);
      stone = this.next[stone];
    } while (stone !== first);
    return size;
  }

  /** Adds a stone of `side` to an empty cell, or takes it away again, in `stones`, `shapes` and the hash. */
  private flip(cell: number, side: Side): void {
    const shapes = this.shapes;
    this.stones[cell] ^= side;
    shapes[cell + STRIDE] ^= side;
    shapes[cell - 1] ^= side << 2;
    shapes[cell - STRIDE] ^= side << 4;
    shapes[cell + 1] ^= side << 6;
    shapes[cell + STRIDE - 1] ^= side << 8;
    shapes[cell - STRIDE - 1] ^= side << 10;
    shapes[cell - STRIDE + 1] ^= side << 12;
    shapes[cell + STRIDE + 1] ^= side << 14;
    this.hashHigh ^= KEYS[cell * 4 + side - 1];
    this.hashLow ^= KEYS[cell * 4 + side + 1];
  }

  private addLibertyToNeighbors(cell: number, amount: number): void {
    const { chains, tallies } = this;
    const up = chains[cell - STRIDE];
    const right = chains[cell + 1];
    const down = chains[cell + STRIDE];
    const left = chains[cell - 1];
    // Cells without a stone share the slot of chain 0; clearing it afterwards is cheaper than testing for them.
    tallies[up] += amount;
    tallies[right] += right !== up ? amount : 0;
    tallies[down] += down !== up && down !== right ? amount : 0;
    tallies[left] += left !== up && left !== right && left !== down ? amount : 0;
    tallies[0] = 0;
  }
}
