import type { Arena } from "./arena.js";
import { isSingle, lowest } from "./bits.js";
import type { Threats } from "./problem.js";
import {
  ATTACKER_HAS_THREATS,
  ATTACKER_PASSED,
  ATTACKER_TO_PLAY,
  DEFENDER_HAS_THREATS,
  KO_SHIFT,
  PASS,
  THREATS,
} from "./state.js";

/** The rules of a move, and the position after it. One instance is filled in again and again. */
export class Placement {
  attackers = 0;
  defenders = 0;
  state = 0;
  captured = 0;

  constructor(
    private readonly arena: Arena,
    private readonly threats: Threats,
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
      if (attacking && state & DEFENDER_HAS_THREATS && this.threats === "endless")
        this.state |= ATTACKER_PASSED;
      // While the defender can only wait, the attacker removes the ko threats elsewhere on the board.
      if (state & ATTACKER_PASSED) this.state &= ~DEFENDER_HAS_THREATS;
      return true;
    }
    if (cell === state >> KO_SHIFT && !(state & (attacking ? ATTACKER_HAS_THREATS : DEFENDER_HAS_THREATS))) {
      return false;
    }

    const { arena } = this;
    const beside = arena.neighbors[cell]!;
    const mine = attacking ? this.attackers : this.defenders;
    const safe = attacking ? arena.anchors : arena.exits;
    const empty = arena.all & ~attackers & ~defenders & ~stone;
    const captured = attacking
      ? arena.captures(cell, defenders, empty, arena.exits)
      : arena.captures(cell, attackers, empty, arena.anchors);
    this.attackers &= ~captured;
    this.defenders &= ~captured;
    this.captured = captured;
    if (beside & empty || stone & safe) return true;
    if (isSingle(captured) && !(beside & mine)) this.state |= lowest(captured) << KO_SHIFT;
    if (captured) return true;
    const chain = arena.flood(stone, mine);
    return ((chain & safe) | (arena.around(chain) & empty)) !== 0;
  }
}
