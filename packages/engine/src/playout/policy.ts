// How a playout picks its moves. It answers the last move if it can, trying in this order: the vital point
// of a captured shape, captures and escapes, fights over two liberties, urgent 3×3 shapes. Otherwise it plays
// at random, but never into its own eye, and into self-atari only as a sacrifice.
import { AROUND, type Board, EMPTY, firstStep, libertiesAfter, other, PASS, waysTo } from "../board/index.js";
import type { Random, Side } from "../board/index.js";
import { LARGEST_DEAD_SHAPE, vitalPoint } from "./nakade.js";
import { fewestLiberties, isSacrifice, isSelfAtari, wayOut } from "./self-atari.js";
import { EMPTY_NEIGHBORS, IS_URGENT, isEye, SURROUNDED_BY } from "./shapes.js";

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
    const fewest = fewestLiberties(board, last, side, board.liberties(last));
    if ((dice & 255) < ATARI_RATE) {
      if (fewest === 1) this.answerAtari(last, side);
      if (this.replyCount === 0) this.captureBeside(board.recentMove(1), side);
    }
    if (this.replyCount === 0 && fewest <= 2 && ((dice >> 8) & 255) < TWO_LIBERTY_RATE) {
      this.fightForLiberties(last, side);
    }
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
    for (let ways = waysTo(board.shapes[last], side); ways !== 0; ways &= ways - 1) {
      if (board.liberties(last + firstStep(ways)) === 1) this.rescue(last + firstStep(ways), side);
    }
  }

  /** Offers to capture any opposing chain next to `stone`. */
  private captureBeside(stone: number, side: Side): void {
    const { board } = this;
    if (stone === PASS) return;
    for (let ways = waysTo(board.shapes[stone], other(side)); ways !== 0; ways &= ways - 1) {
      const neighbor = stone + firstStep(ways);
      if (board.liberties(neighbor) === 1) this.offer(board.libertySum(neighbor));
    }
  }

  private rescue(first: number, side: Side): void {
    const { board } = this;
    let stone = first;
    do {
      this.captureBeside(stone, side);
      stone = board.next[stone];
    } while (stone !== first);
    const exit = board.libertySum(first);
    if (!isSelfAtari(board, exit, side)) this.offer(exit);
  }

  private fightForLiberties(last: number, side: Side): void {
    const { board } = this;
    if (board.liberties(last) === 2) this.takeGrowingLiberties(last, side);
    for (let ways = waysTo(board.shapes[last], side); ways !== 0; ways &= ways - 1) {
      const neighbor = last + firstStep(ways);
      if (board.liberties(neighbor) === 2) this.takeGrowingLiberties(neighbor, side);
    }
  }

  /** Offers the liberties where a chain with two would get more, unless it has two such and so is safe. */
  private takeGrowingLiberties(chain: number, side: Side): void {
    const { board } = this;
    const first = board.anyLiberty(chain);
    const second = board.libertySum(chain) - first;
    const firstGain = roughLibertiesAfter(board, chain, first);
    const secondGain = roughLibertiesAfter(board, chain, second);
    if (firstGain >= 4 && secondGain >= 4) return;
    if (firstGain >= 3 && this.isPlain(first, side)) this.offer(first);
    if (secondGain >= 3 && this.isPlain(second, side)) this.offer(second);
  }

  private followShapes(last: number, side: Side): void {
    const { shapes } = this.board;
    const around = shapes[last];
    for (let empty = ~(around | (around >> 1)) & 0x5555; empty !== 0; empty &= empty - 1) {
      const cell = last + AROUND[(31 - Math.clz32(empty & -empty)) >> 1];
      if (IS_URGENT[shapes[cell]] === 1 && this.isPlain(cell, side)) this.offer(cell);
    }
  }

  private isPlain(cell: number, side: Side): boolean {
    return !fillsOwnEye(this.board, cell, side) && !isSelfAtari(this.board, cell, side);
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
      if (fillsOwnEye(board, cell, side) || !board.isLegal(cell, side)) continue;
      if (!isSelfAtari(board, cell, side) || isSacrifice(board, cell, side)) return cell;
      // An approach move: connecting first may make this cell playable later.
      const instead = wayOut(board, cell, side);
      if (instead !== 0 && !fillsOwnEye(board, instead, side) && board.isLegal(instead, side)) return instead;
    }
    return PASS;
  }
}

/** An eye that looks false is kept too, while no chain is in atari and few liberties would remain: a seki may need it. */
function fillsOwnEye(board: Board, cell: number, side: Side): boolean {
  const shape = board.shapes[cell];
  if (SURROUNDED_BY[shape & 255] !== side) return false;
  return (
    isEye(shape, side) ||
    (fewestLiberties(board, cell, side, 2) > 1 && libertiesAfter(board, cell, side, 3) < 3)
  );
}

/** For a chain with two liberties that extends to one. It ignores captures, and may count a liberty twice. */
function roughLibertiesAfter(board: Board, stone: number, liberty: number): number {
  const shape = board.shapes[liberty];
  const head = board.chains[stone];
  let count = 1;
  for (let ways = waysTo(shape, EMPTY); ways !== 0; ways &= ways - 1) {
    if (!board.touches(liberty + firstStep(ways), head)) count++;
  }
  for (let ways = waysTo(shape, board.stones[stone]); ways !== 0; ways &= ways - 1) {
    const friend = liberty + firstStep(ways);
    if (board.chains[friend] !== head) count += board.liberties(friend) - 1;
  }
  return count;
}
