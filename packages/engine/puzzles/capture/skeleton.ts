import {
  AROUND,
  BLACK,
  Board,
  cellAt,
  CELLS,
  columnOf,
  EMPTY,
  other,
  rowOf,
  WHITE,
  type Random,
  type Side,
} from "../../src/board/index.js";
import type { CaptureIdea } from "../../src/puzzles/capturing.js";
import { STEPS } from "../../src/solver/capture/zones.js";

/** The stones of a fight, with nothing else on the board yet. */
export interface Skeleton {
  readonly board: Board;
  readonly targets: number[];
}

/** Each list is drawn from evenly. */
interface Recipe {
  /** The line of the target's first stone. */
  readonly lines: number[];
  readonly stones: number[];
  readonly liberties: number[];
  /** How many stones are strewn just beyond the liberties. */
  readonly blackBeyond: number[];
  readonly whiteBeyond: number[];
}

// prettier-ignore
const RECIPES: Record<CaptureIdea, Recipe> = {
  atari: { lines: [2, 2, 3, 3, 4], stones: [1, 1, 2, 2, 3, 4], liberties: [1, 2, 2, 2], blackBeyond: [0, 0, 1], whiteBeyond: [0, 1, 1] },
  "double atari": { lines: [2, 3, 3, 4, 4], stones: [1, 1, 1, 2, 2, 3], liberties: [2], blackBeyond: [0], whiteBeyond: [0, 1, 2] },
  ladder: { lines: [3, 4, 4, 5], stones: [1, 1, 2, 2, 3], liberties: [2], blackBeyond: [0, 1, 1], whiteBeyond: [0] },
  net: { lines: [3, 3, 4, 5], stones: [1, 2, 2, 3, 3, 4], liberties: [2], blackBeyond: [1, 2, 2, 3], whiteBeyond: [0, 0, 1] },
  snapback: { lines: [1, 2, 2, 3, 4], stones: [2, 2, 3, 3, 4], liberties: [2], blackBeyond: [0], whiteBeyond: [0, 1] },
  "capturing race": { lines: [2], stones: [2, 3, 3, 3, 4, 4], liberties: [2, 3, 3, 3, 3, 3], blackBeyond: [0, 1], whiteBeyond: [0, 1] },
};

const BLANK = new Board(9);

export function lineAt(cell: number): number {
  return 1 + Math.min(columnOf(cell), rowOf(cell), 8 - columnOf(cell), 8 - rowOf(cell));
}

class Drawing {
  readonly board = BLANK.clone();
  /** The liberties that have been promised to a chain. */
  private readonly kept = new Uint8Array(CELLS);

  constructor(private readonly random: Random) {}

  pick<Item>(items: readonly Item[]): Item {
    return items[this.random.below(items.length)];
  }

  /** The points beside these on which a stone may still be put. */
  freeBeside(cells: readonly number[], steps: ArrayLike<number> = STEPS): number[] {
    const free: number[] = [];
    for (const cell of cells) {
      for (let at = 0; at < steps.length; at++) {
        const next = cell + steps[at];
        if (this.board.stones[next] === EMPTY && !this.kept[next] && !free.includes(next)) free.push(next);
      }
    }
    return free;
  }

  /** A chain with no clump in it. */
  chain(first: number | undefined, size: number, side: Side): number[] {
    const stones: number[] = [];
    for (let cell = first; cell && stones.length < size;) {
      this.board.place(cell, side);
      stones.push(cell);
      const isThin = (next: number): boolean =>
        STEPS.filter((step) => this.board.stones[next + step] === side).length === 1;
      cell = this.pick(
        this.freeBeside(stones).filter((next) => isThin(next) && lineAt(next) >= Math.min(2, lineAt(first!))),
      );
    }
    return stones;
  }

  /** Promises a chain so many more liberties, the low ones first if `isLow`. */
  keep(stones: readonly number[], count: number, isLow: boolean): number[] {
    const liberties: number[] = [];
    for (let free; liberties.length < count && (free = this.freeBeside(stones)).length;) {
      const [one, another] = [this.pick(free), this.pick(free)];
      const liberty = isLow
        ? (free.find((cell) => lineAt(cell) === 1) ?? (lineAt(one) < lineAt(another) ? one : another))
        : one;
      this.kept[liberty] = 1;
      liberties.push(liberty);
    }
    return liberties;
  }

  /** Promises a chain two liberties side by side: one is a cutting point, and Black shuts in the other. */
  mouth(stones: readonly number[]): number[] {
    const cut = this.pick(this.freeBeside(stones));
    const end = this.pick(
      this.freeBeside([cut]).filter((cell) => this.board.touches(cell, this.board.chains[stones[0]])),
    );
    if (!end) return [];
    this.kept[cut] = this.kept[end] = 1;
    for (const cell of this.freeBeside([cut])) this.board.place(cell, WHITE);
    for (const cell of this.freeBeside([end])) this.board.place(cell, BLACK);
    return [cut, end];
  }

  wall(stones: readonly number[]): void {
    for (const cell of this.freeBeside(stones)) this.board.place(cell, other(this.board.stones[stones[0]]));
  }

  strew(cells: readonly number[], count: number, side: Side): void {
    for (; count > 0; count--) {
      const cell = this.pick(this.freeBeside(cells, AROUND).filter((next) => lineAt(next) > 1));
      if (cell) this.board.place(cell, side);
    }
  }

  /** Extends or connects the stones around the fight that are short of liberties, as a player would have. */
  strengthen(inner: readonly number[]): void {
    const { board } = this;
    for (const cell of board.cells) {
      if (board.stones[cell] === EMPTY || inner.some((stone) => board.chains[stone] === board.chains[cell]))
        continue;
      const liberties = board.liberties(cell);
      if (liberties > 2 || (liberties === 2 && !this.random.below(3))) continue;
      const next = this.pick(this.freeBeside([cell]).filter((each) => lineAt(each) > 1));
      if (next) board.place(next, board.stones[cell]);
    }
  }
}

/** Shuts in a white chain at random, in a way that sometimes gives the idea. */
export function drawSkeleton(idea: CaptureIdea, random: Random): Skeleton | undefined {
  const recipe = RECIPES[idea];
  const drawing = new Drawing(random);
  const { board } = drawing;
  const line = drawing.pick(recipe.lines) - 1;
  const along = line + random.below(9 - 2 * line);
  const across = random.below(2) ? line : 8 - line;
  const first = random.below(2) ? cellAt(along, across) : cellAt(across, along);
  const isRace = idea === "capturing race";
  const count = drawing.pick(recipe.liberties);

  const target = drawing.chain(first, drawing.pick(recipe.stones), WHITE);
  const chains = [target];
  if (isRace)
    chains.push(
      drawing.chain(
        drawing.pick(drawing.freeBeside(target).filter((cell) => lineAt(cell) === 2)),
        drawing.pick(recipe.stones),
        BLACK,
      ),
    );
  const liberties = idea === "snapback" ? drawing.mouth(target) : drawing.keep(target, count, isRace);
  if (idea === "double atari") {
    const isApart = (cell: number): boolean => !board.touches(cell, board.chains[first]);
    chains.push(
      drawing.chain(
        drawing.pick(drawing.freeBeside(liberties.slice(0, 1)).filter(isApart)),
        drawing.pick(recipe.stones),
        WHITE,
      ),
    );
  }
  if (chains.some(({ length }) => !length)) return undefined;
  if (chains[1])
    liberties.push(...drawing.keep(chains[1], isRace ? count - +(random.below(4) === 0) : 1, isRace));
  for (const chain of chains) drawing.wall(chain);
  drawing.strew(liberties, drawing.pick(recipe.blackBeyond), BLACK);
  drawing.strew(liberties, drawing.pick(recipe.whiteBeyond), WHITE);
  const inner = chains.map(([stone]) => stone);
  drawing.strengthen(inner);
  if (idea === "snapback") drawing.strengthen(inner);
  // Stones further off decide which ladders work.
  for (let left = idea === "net" ? 3 : idea === "ladder" ? 1 : 0; left > 0; left--) {
    const cell = cellAt(1 + random.below(7), 1 + random.below(7));
    const isAlone = AROUND.every((step) => board.stones[cell + step] === EMPTY);
    if (isAlone && board.stones[cell] === EMPTY && lineAt(cell) + random.below(2) > 2)
      board.place(cell, WHITE);
  }

  const targets = inner.filter((stone) => board.stones[stone] === WHITE).map((stone) => board.chains[stone]);
  const isSound = board.cells.every(
    (cell) =>
      board.stones[cell] === EMPTY || board.liberties(cell) >= (targets.includes(board.chains[cell]) ? 1 : 2),
  );
  const isAsDrawn = targets[0] !== targets[1] && targets.every((head) => board.liberties(head) === count);
  return isSound && isAsDrawn ? { board, targets } : undefined;
}
