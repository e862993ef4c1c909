// How a playout picks its moves. It answers the last move if it can, trying in this order: the vital point
// of a captured shape, captures and escapes, fights over two liberties, urgent 3×3 shapes. Otherwise it plays
// at random, but never into its own eye, and into self-atari only as a sacrifice.
import { AROUND, type Board, EMPTY, libertiesAfter, ORTHOGONAL, other, PASS } from "../board/index.js";
import type { Random, Side } from "../board/index.js";
import { LARGEST_DEAD_SHAPE, vitalPoint } from "./nakade.js";
import { isSacrifice, isSelfAtari, wayOut } from "./self-atari.js";
import { EMPTY_NEIGHBORS, IS_URGENT, isEye } from "./shapes.js";

// How often each rule is consulted, out of 256. A rule that always applies would make its blind spots certain.
const ATARI_RATE = 240;
const TWO_LIBERTY_RATE = 140;
const SHAPE_RATE = 240;

export class PlayoutPolicy {
  private readonly replies = new Uint16Array(16);
  private replyCount = 0;

  constructor(
    private readonly board: Board,
    private readonly random: Random,
  ) {}

  /** A legal move for the side to play, or PASS. `captured` is how many stones the last move took. */
  choose(captured: number): number {
    const { board, random } = this;
    const side = board.toPlay;
    const last = board.recentMove(0);
    if (last === PASS) return this.randomMove(side);
    if (captured >= 3 && captured <= LARGEST_DEAD_SHAPE) {
      // The captured cells were the last to join the list of empties.
      const vital = vitalPoint(board, board.empties, board.emptyCount - captured, board.emptyCount);
      if (vital > 0 && board.isLegal(vital)) return vital;
    }
    const dice = random.bits();
    this.replyCount = 0;
    if ((dice & 255) < ATARI_RATE) this.answerAtari(last, side);
    if (this.replyCount === 0 && ((dice >> 8) & 255) < TWO_LIBERTY_RATE) this.fightForLiberties(last, side);
    if (this.replyCount === 0 && ((dice >> 16) & 255) < SHAPE_RATE) this.followShapes(last, side);
    if (this.replyCount === 0) return this.randomMove(side);
    return this.replies[((dice >>> 24) * this.replyCount) >> 8];
  }

  private offer(cell: number): void {
    if (this.replyCount < 16 && this.board.isLegal(cell)) this.replies[this.replyCount++] = cell;
  }

  private answerAtari(last: number, side: Side): void {
    const { board } = this;
    if (board.liberties(last) === 1) this.offer(board.libertySum(last));
    for (let i = 0; i < 4; i++) {
      const neighbor = last + ORTHOGONAL[i];
      if (board.liberties(neighbor) === 1 && board.stones[neighbor] === side) this.rescue(neighbor, side);
    }
    const ownLast = board.recentMove(1);
    if (this.replyCount > 0 || ownLast === PASS) return;
    for (let i = 0; i < 4; i++) {
      const neighbor = ownLast + ORTHOGONAL[i];
      if (board.liberties(neighbor) !== 1 || board.stones[neighbor] === side) continue;
      this.offer(board.libertySum(neighbor));
    }
  }

  private rescue(first: number, side: Side): void {
    const { board } = this;
    let stone = first;
    do {
      for (let i = 0; i < 4; i++) {
        const neighbor = stone + ORTHOGONAL[i];
        if (board.liberties(neighbor) !== 1 || board.stones[neighbor] === side) continue;
        this.offer(board.libertySum(neighbor));
      }
      stone = board.next[stone];
    } while (stone !== first);
    const exit = board.libertySum(first);
    if (libertiesAfter(board, exit, side, 2) === 2) this.offer(exit);
  }

  private fightForLiberties(last: number, side: Side): void {
    const { board } = this;
    if (board.liberties(last) === 2) this.takeGrowingLiberties(last, other(side), side);
    for (let i = 0; i < 4; i++) {
      const neighbor = last + ORTHOGONAL[i];
      if (board.liberties(neighbor) !== 2 || board.stones[neighbor] !== side) continue;
      this.takeGrowingLiberties(neighbor, side, side);
    }
  }

  /** Offers the liberties where a chain with two would get more, unless it has two such and so is safe. */
  private takeGrowingLiberties(chain: number, owner: Side, side: Side): void {
    const { board } = this;
    const first = board.anyLiberty(chain);
    const second = board.libertySum(chain) - first;
    const firstGain = libertiesAfter(board, first, owner, 4);
    const secondGain = libertiesAfter(board, second, owner, 4);
    if (firstGain === 4 && secondGain === 4) return;
    if (firstGain >= 3 && this.isPlain(first, side)) this.offer(first);
    if (secondGain >= 3 && this.isPlain(second, side)) this.offer(second);
  }

  private followShapes(last: number, side: Side): void {
    const { stones, shapes } = this.board;
    for (let i = 0; i < 8; i++) {
      const cell = last + AROUND[i];
      if (stones[cell] === EMPTY && IS_URGENT[shapes[cell]] === 1 && this.isPlain(cell, side))
        this.offer(cell);
    }
  }

  private isPlain(cell: number, side: Side): boolean {
    return !isEye(this.board.shapes[cell], side) && !isSelfAtari(this.board, cell, side);
  }

  private randomMove(side: Side): number {
    const { board } = this;
    const { empties, emptyCount, shapes } = board;
    let slot = this.random.below(emptyCount);
    for (let left = emptyCount; left > 0; left--) {
      const cell = empties[slot];
      if (++slot === emptyCount) slot = 0;
      const shape = shapes[cell];
      if (EMPTY_NEIGHBORS[shape & 255] >= 2) return cell;
      if (isEye(shape, side) || !board.isLegal(cell, side)) continue;
      if (!isSelfAtari(board, cell, side) || isSacrifice(board, cell, side)) return cell;
      // An approach move: connecting first may make this cell playable later.
      const instead = wayOut(board, cell, side);
      if (instead !== 0 && !isEye(shapes[instead], side) && board.isLegal(instead, side)) return instead;
    }
    return PASS;
  }
}
