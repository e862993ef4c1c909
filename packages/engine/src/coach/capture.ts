// Proves that a chain is captured. The attacker only plays moves after which a ladder would work, and wins no ko on the
// way; the defender may play anywhere on the board. A reading that gets too long proves nothing.
import {
  type Board,
  EMPTY,
  ladderAttack,
  ORTHOGONAL,
  other,
  PASS,
  startsLadder,
  stonesOfChain,
} from "../board/index.js";

/** How many of the attacker's moves may be other than those of a plain ladder. */
const DEPTH = 4;
const MOST_MOVES_READ = 2500;
const LONGEST_LINE = 80;

export function played(board: Board, cell: number): Board {
  const after = board.clone();
  after.play(cell);
  return after;
}

export const around = (cells: number[]): number[] => [
  ...new Set(cells.flatMap((cell) => Array.from(ORTHOGONAL, (step) => cell + step))),
];

export function libertiesOf(board: Board, stone: number): number[] {
  return around(stonesOfChain(board, stone)).filter((cell) => board.stones[cell] === EMPTY);
}

/** The only ways out of atari: to extend, and to capture a neighbor. With two liberties they are the likeliest. */
function defences(board: Board, stone: number): number[] {
  const captures = around(stonesOfChain(board, stone))
    .filter((cell) => board.stones[cell] === other(board.stones[stone]) && board.liberties(cell) === 1)
    .map((cell) => board.libertySum(cell));
  return [...new Set([...libertiesOf(board, stone), ...captures])].filter((cell) => board.isLegal(cell));
}

/** The moves that take a liberty, and those that may close a net. */
function attacks(board: Board, stone: number): number[] {
  const liberties = libertiesOf(board, stone);
  return liberties.length === 2 ? [...new Set([...liberties, ...around(liberties)])] : liberties;
}

/** With the attacker to play: whether it can take the chain in atari, and that is neither a ko nor a snapback. */
function takesForGood(board: Board, stone: number): boolean {
  const cell = board.libertySum(stone);
  return board.isLegal(cell) && (board.chainSize(stone) > 1 || played(board, cell).liberties(cell) > 1);
}

/** With the defender to play: whether it can turn the capture of a lone stone in atari into one of those. */
function mayTakeBack(board: Board, stone: number): boolean {
  if (board.chainSize(stone) > 1) return false;
  return [PASS, ...around([board.libertySum(stone)]).filter((cell) => board.isLegal(cell))]
    .map((cell) => played(board, cell))
    .some((after) => after.liberties(stone) === 1 && !takesForGood(after, stone));
}

class CaptureReader {
  private movesLeft = MOST_MOVES_READ;
  private readonly spares: Board[] = [];

  constructor(private readonly stone: number) {}

  /** With the attacker to play: a move that leads to the capture, or 0. */
  attack(board: Board, depth: number): number {
    const { stone } = this;
    const count = board.liberties(stone);
    if (count === 1) return takesForGood(board, stone) ? board.libertySum(stone) : 0;
    const atari = count === 2 ? ladderAttack(board, stone) : 0;
    if (atari && !mayTakeBack(played(board, atari), stone)) return atari;
    if (!depth || count > 3) return 0;
    return attacks(board, stone).find((cell) => this.catches(board, cell, depth)) ?? 0;
  }

  /** Whether the chain is lost after this move of the attacker's. */
  catches(board: Board, cell: number, depth: number): boolean {
    return this.movesLeft > 0 && board.isLegal(cell) && this.isLost(this.play(board, cell, 2 * depth), depth);
  }

  /** With the defender to play. */
  isLost(board: Board, depth: number): boolean {
    const { stone } = this;
    if (board.ko || board.liberties(stone) > 2) return false;
    const fails = (defence: number, left = depth - 1): boolean =>
      this.attack(this.play(board, defence, 2 * depth - 1), left) !== 0;
    if (!fails(PASS, 0) || !defences(board, stone).every((defence) => fails(defence))) return false;
    if (board.liberties(stone) === 1) return !mayTakeBack(board, stone);
    return board.cells.every((defence) => !board.isLegal(defence) || fails(defence));
  }

  private play(board: Board, cell: number, level: number): Board {
    this.movesLeft--;
    const after = (this.spares[level] ??= board.clone()).copyFrom(board);
    after.play(cell);
    return after;
  }
}

/** A move with which the side to play gets the chain at `stone`, or 0 if none is proven. */
export function captureMove(board: Board, stone: number): number {
  return new CaptureReader(stone).attack(board, DEPTH);
}

/** Whether the chain at `stone` is proven to be captured although its side is to play. */
export function isLost(board: Board, stone: number): boolean {
  return board.stones[stone] === board.toPlay && new CaptureReader(stone).isLost(board, DEPTH);
}

export interface Capture {
  /** From the attacker's first move to the one that takes the stones. */
  line: number[];
  /** Whether ataris alone do it. */
  isLadder: boolean;
}

/** How `first` gets the chain at `stone` against the defence that keeps most liberties, if it is proven to. */
export function captureBy(board: Board, stone: number, first: number): Capture | undefined {
  if (first === PASS || !attacks(board, stone).includes(first) || !board.isLegal(first)) return undefined;
  if (board.liberties(stone) > 1 && !new CaptureReader(stone).catches(board, first, DEPTH)) return undefined;
  const isLadder =
    board.liberties(stone) === 2 &&
    libertiesOf(board, stone).includes(first) &&
    startsLadder(board, stone, first);
  const line = [first];
  for (let now = played(board, first); now.stones[stone] !== EMPTY && line.length < LONGEST_LINE;) {
    const tries = defences(now, stone).map((cell) => ({ cell, after: played(now, cell) }));
    const [defence] = tries.sort((a, b) => b.after.liberties(stone) - a.after.liberties(stone));
    const next = defence && captureMove(defence.after, stone);
    if (!next) break;
    line.push(defence.cell, next);
    now = played(defence.after, next);
  }
  return { line, isLadder };
}

/** The chains that `cell` puts in atari, if there are several and no answer saves them all or takes the new stone. */
export function doubleAtari(board: Board, cell: number): number[] {
  if (cell === PASS || !board.isLegal(cell)) return [];
  const after = played(board, cell);
  const threatened = around([cell]).filter(
    (next) =>
      after.stones[next] === after.toPlay && board.liberties(next) === 2 && after.liberties(next) === 1,
  );
  const heads = [...new Set(threatened.map((stone) => after.chains[stone]))];
  if (heads.length < 2 || after.ko || after.liberties(cell) < 2) return [];
  const savesAll = (defence: number): boolean => {
    const then = played(after, defence);
    return heads.every((head) => then.liberties(head) > 1 || !then.isLegal(then.libertySum(head)));
  };
  return heads.flatMap((head) => defences(after, head)).some(savesAll) ? [] : heads;
}

/**
 * With the defender to play and its chain in atari: the longest chase in which it extends until it is out, if no
 * chase by ataris captures it.
 */
export function failedChase(
  board: Board,
  stone: number,
  movesLeft = { count: MOST_MOVES_READ },
): number[] | undefined {
  const exit = board.libertySum(stone);
  if (movesLeft.count-- <= 0 || !board.isLegal(exit)) return undefined;
  const after = played(board, exit);
  if (after.liberties(stone) !== 2) return after.liberties(stone) > 2 ? [exit] : undefined;
  let longest: number[] = [];
  for (const atari of libertiesOf(after, stone).filter((cell) => after.isLegal(cell))) {
    const next = played(after, atari);
    const capture = defences(next, stone).find((cell) => played(next, cell).liberties(stone) > 2);
    const rest = capture ? [capture] : next.liberties(stone) === 1 ? failedChase(next, stone, movesLeft) : [];
    if (!rest) return undefined;
    if (rest.length >= longest.length) longest = [atari, ...rest];
  }
  return [exit, ...longest];
}
