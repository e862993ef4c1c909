import {
  allChains,
  type Board,
  CELLS,
  countArea,
  EMPTY,
  findOwners,
  findRegions,
  holdsStone,
} from "../board/index.js";
import { other, type Side } from "../board/index.js";
import { SIGNS } from "../playout/playout.js";
import { lifeOf } from "./marking.js";

/** Ownership from this on, toward either side, is taken as decided. */
const SURE = 0.55;
/** A point of an enclosed region that is less its owner's than this could still be invaded. */
const CONTESTED = 0.25;
/** A point that the count would give to nobody, but is this surely somebody's, lies behind an open border. */
const UNSEALED = 0.75;

/** What a count would find if the game ended now, and how much of that a search's ownership bears out. */
export class Survey {
  readonly dead = new Uint8Array(CELLS);
  /** Black's lead by area without the dead stones, before komi. */
  readonly area: number;
  /** Whether every border is closed and every group's fate is clear, so that at most neutral points are left. */
  readonly isFinished: boolean;
  /** By cell: the side whose safe territory it is, or EMPTY. */
  readonly territory = new Uint8Array(CELLS);

  constructor(board: Board, ownership: Float32Array) {
    let isFinished = true;
    for (const stones of allChains(board)) {
      const life = lifeOf(board, stones, ownership);
      if (life < 0) for (const stone of stones) this.dead[stone] = 1;
      if (Math.abs(life) < CONTESTED) isFinished = false;
    }
    const regions = findRegions(board, (stone) => this.dead[stone] === 1);
    // Early in a handicap game the whole board may look like Black's, and both must play on all the same,
    // until White gives up by passing.
    const hasNoGroup = (side: Side): boolean =>
      board.cells.every((cell) => board.stones[cell] !== side || this.dead[cell] === 1);
    const isTooEarly =
      board.emptyCount > board.cells.length / 2 &&
      (hasNoGroup(board.toPlay) || (board.passes === 0 && hasNoGroup(other(board.toPlay))));
    for (const { cells, owner } of regions) {
      if (owner === EMPTY) {
        const isOpen = (cell: number): boolean =>
          this.dead[cell] === 1 || Math.abs(ownership[cell]) > UNSEALED;
        if (cells.some(isOpen) || cells.some((cell) => !holdsStone(board.shapes[cell]))) isFinished = false;
        continue;
      }
      const holds = cells.map((cell) => SIGNS[owner] * ownership[cell]);
      if (isTooEarly || holds.reduce((a, b) => a + b) < SURE * cells.length) isFinished = false;
      else if (Math.min(...holds) > CONTESTED) for (const cell of cells) this.territory[cell] = owner;
    }
    this.area = countArea(board, findOwners(board, regions));
    this.isFinished = isFinished;
  }
}
