// What the network sees of a position, from the side to play ("own"). The trainer reads the same code's output,
// so any change here needs new weights.
import {
  BLACK,
  type Board,
  CELLS,
  columnOf,
  EMPTY,
  isCaughtInLadder,
  libertiesAfter,
  ORTHOGONAL,
  other,
  PASS,
  rowOf,
  type Side,
  startsLadder,
  WHITE,
} from "../board/index.js";
import { markPassAlive } from "./pass-alive.js";
import { Spheres } from "./spheres.js";

/** The planes that there are once for each side. */
export const SidePlane = {
  stone: 0,
  /** Four planes: a stone whose chain has 1, 2, 3, 4 liberties. */
  liberties: 1,
  /** A stone that a ladder captures: in atari whoever moves, with two liberties if the attacker does. */
  laddered: 5,
  startsLadder: 6,
  /** Four planes: a move here would leave 0, 1, 2, 3 liberties. */
  libertiesAfter: 7,
  captures: 11,
  connects: 12,
  passAlive: 13,
  sphere: 14,
  /** The last liberty of a chain that can get away. */
  escapes: 15,
} as const;
export const OPPONENT_SHIFT = 16;

export const SharedPlane = {
  onBoard: 0,
  ko: 1,
  /** Three planes: the last move and the two before it, back to the last pass. */
  recent: 2,
  /** Four planes: the first to the fourth line. */
  line: 5,
  longChain: 9,
  manyLiberties: 10,
  /** Four planes: the sphere's eye space reaches each of EYE_SPACES. */
  eyeSpace: 11,
  twoEyes: 15,
} as const;
const EYE_SPACES = [1, 3, 7, 16];
const EYE_SPACE_BITS = Uint8Array.from(
  { length: CELLS },
  (_, space) => (1 << EYE_SPACES.filter((least) => space >= least).length) - 1,
);

export class Features {
  /** By cell: bit n is own SidePlane n, and bit n + OPPONENT_SHIFT the opponent's. */
  readonly sidePlanes = new Int32Array(CELLS);
  /** By cell: bit n is SharedPlane n. */
  readonly sharedPlanes = new Int32Array(CELLS);
  readonly spheres = new Spheres();
  private readonly passAlive = new Uint8Array(CELLS);
  private own: Side = BLACK;

  read(board: Board): this {
    const { cells, stones } = board;
    this.own = board.toPlay;
    this.sidePlanes.fill(0);
    this.passAlive.fill(EMPTY);
    markPassAlive(board, BLACK, this.passAlive);
    markPassAlive(board, WHITE, this.passAlive);
    this.spheres.find(board);
    for (let n = 0; n < cells.length; n++) {
      const cell = cells[n];
      this.readSurroundings(board, cell);
      if (stones[cell] !== EMPTY) {
        this.readStone(board, cell);
      } else {
        this.readMove(board, cell, BLACK);
        this.readMove(board, cell, WHITE);
      }
    }
    if (board.ko !== 0) this.sharedPlanes[board.ko] |= 1 << SharedPlane.ko;
    for (let age = 0; age < 3 && board.recentMove(age) !== PASS; age++) {
      this.sharedPlanes[board.recentMove(age)] |= 1 << (SharedPlane.recent + age);
    }
    return this;
  }

  private set(cell: number, side: Side, plane: number): void {
    this.sidePlanes[cell] |= 1 << (side === this.own ? plane : plane + OPPONENT_SHIFT);
  }

  private readSurroundings(board: Board, cell: number): void {
    const { sides, heads, eyeSpace, eyes } = this.spheres;
    const x = columnOf(cell);
    const y = rowOf(cell);
    const line = Math.min(x, y, board.width - 1 - x, board.height - 1 - y);
    this.sharedPlanes[cell] =
      (1 << SharedPlane.onBoard) |
      (line < 4 ? 1 << (SharedPlane.line + line) : 0) |
      (EYE_SPACE_BITS[eyeSpace[heads[cell]]] << SharedPlane.eyeSpace) |
      (eyes[heads[cell]] >= 2 ? 1 << SharedPlane.twoEyes : 0);
    if (sides[cell] === BLACK || sides[cell] === WHITE) this.set(cell, sides[cell], SidePlane.sphere);
    if (this.passAlive[cell] !== EMPTY) this.set(cell, this.passAlive[cell], SidePlane.passAlive);
  }

  private readStone(board: Board, cell: number): void {
    const side = board.stones[cell];
    const liberties = board.liberties(cell);
    this.set(cell, side, SidePlane.stone);
    if (liberties >= 1 && liberties <= 4) this.set(cell, side, SidePlane.liberties + liberties - 1);
    if (liberties >= 7) this.sharedPlanes[cell] |= 1 << SharedPlane.manyLiberties;
    if (board.chainSize(cell) >= 4) this.sharedPlanes[cell] |= 1 << SharedPlane.longChain;
    if (board.chains[cell] !== cell) return;
    if (liberties === 1) this.readAtari(board, cell);
    if (liberties === 2) this.readLadders(board, cell);
  }

  private readAtari(board: Board, head: number): void {
    const side = board.stones[head];
    const liberty = board.libertySum(head);
    this.set(liberty, other(side), SidePlane.captures);
    if (isCaughtInLadder(board, head)) this.markLaddered(board, head);
    else this.set(liberty, side, SidePlane.escapes);
  }

  private readLadders(board: Board, head: number): void {
    for (
      let i = 0, liberty = board.anyLiberty(head);
      i < 2;
      i++, liberty = board.libertySum(head) - liberty
    ) {
      if (!startsLadder(board, head, liberty)) continue;
      this.set(liberty, other(board.stones[head]), SidePlane.startsLadder);
      this.markLaddered(board, head);
    }
  }

  private markLaddered(board: Board, head: number): void {
    let stone = head;
    do {
      this.set(stone, board.stones[head], SidePlane.laddered);
      stone = board.next[stone];
    } while (stone !== head);
  }

  private readMove(board: Board, cell: number, side: Side): void {
    const hasFourEmptyNeighbors = (board.shapes[cell] & 0xff) === 0;
    if (hasFourEmptyNeighbors) return;
    const liberties = libertiesAfter(board, cell, side, 4);
    if (liberties < 4) this.set(cell, side, SidePlane.libertiesAfter + liberties);
    for (let i = 0, friend = 0; i < 4; i++) {
      const head = board.chains[cell + ORTHOGONAL[i]];
      if (board.stones[head] !== side) continue;
      if (friend !== 0 && friend !== head) this.set(cell, side, SidePlane.connects);
      friend = head;
    }
  }
}

/** What is the same all over the board: own komi in points, the side length, and how komi stands to a draw. */
export function globalFeatures(board: Board, komi: number): [number, number, number] {
  const area = board.cells.length;
  const ownKomi = board.toPlay === WHITE ? komi : -komi;
  // An area count mostly moves in steps of two, so half a point decides games on one side of a whole komi only.
  const aboveDraw = (((ownKomi - area) % 2) + 2) % 2;
  const wave = aboveDraw < 0.5 ? aboveDraw : aboveDraw < 1.5 ? 1 - aboveDraw : aboveDraw - 2;
  return [ownKomi, Math.sqrt(area), wave];
}
