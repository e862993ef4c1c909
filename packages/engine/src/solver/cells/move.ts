import type { Convention } from "../problem.js";
import { isSingle, lowest } from "./bits.js";
import type { SolverGrid } from "./grid.js";

/*
 * Besides its stones, a position of the search has a `state`: whose turn it is, who has ko threats, whether
 * the attacker has just passed, and the cell where a ko was just taken.
 */
export const ATTACKER_TO_PLAY = 1;
export const DEFENDER_HAS_THREATS = 2;
export const ATTACKER_HAS_THREATS = 4;
export const ATTACKER_PASSED = 8;
export const THREATS = DEFENDER_HAS_THREATS | ATTACKER_HAS_THREATS;
export const KO_SHIFT = 4;

/** In place of a cell: cell 0 is the target, where nobody plays. */
export const PASS = 0;

/** The rules of a move, and the position after it. One instance is filled in again and again. */
export class CellMove {
  attackers = 0;
  defenders = 0;
  state = 0;
  captured = 0;

  constructor(
    private readonly grid: SolverGrid,
    private readonly convention: Convention,
  ) {}

  /** Tells whether the move is legal. If it is not, its stone stands on the board, having captured nothing. */
  make(attackers: number, defenders: number, state: number, cell: number): boolean {
    const attacking = state & ATTACKER_TO_PLAY;
    const stone = cell === PASS ? 0 : 1 << cell;
    this.attackers = attacking ? attackers | stone : attackers;
    this.defenders = attacking ? defenders : defenders | stone;
    this.state = (state & THREATS) | (attacking ^ ATTACKER_TO_PLAY);
    this.captured = 0;
    if (cell === PASS) {
      if (attacking && state & DEFENDER_HAS_THREATS && this.convention === "endless")
        this.state |= ATTACKER_PASSED;
      // While the defender can only wait, the attacker removes the ko threats elsewhere on the board.
      if (state & ATTACKER_PASSED) this.state &= ~DEFENDER_HAS_THREATS;
      return true;
    }
    if (cell === state >> KO_SHIFT && !(state & (attacking ? ATTACKER_HAS_THREATS : DEFENDER_HAS_THREATS))) {
      return false;
    }

    const { grid } = this;
    const beside = grid.neighbors[cell]!;
    const mine = attacking ? this.attackers : this.defenders;
    const safe = attacking ? grid.anchors : grid.exits;
    const empty = grid.all & ~attackers & ~defenders & ~stone;
    const captured = attacking
      ? grid.captures(cell, defenders, empty, grid.exits)
      : grid.captures(cell, attackers, empty, grid.anchors);
    this.attackers &= ~captured;
    this.defenders &= ~captured;
    this.captured = captured;
    if (beside & empty || stone & safe) return true;
    if (isSingle(captured) && !(beside & mine)) this.state |= lowest(captured) << KO_SHIFT;
    if (captured) return true;
    const chain = grid.flood(stone, mine);
    return ((chain & safe) | (grid.around(chain) & empty)) !== 0;
  }
}
