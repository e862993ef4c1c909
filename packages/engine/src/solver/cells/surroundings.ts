import { TARGET, type SolverGrid } from "./grid.js";

/** How the cells of one position stand to the target. One instance is filled in again and again. */
export class Surroundings {
  attackers = 0;
  defenders = 0;
  /** The target's chain. */
  chain = 0;
  /** Every cell that the target can get to without crossing the attacker's safe stones. */
  reach = 0;
  /** The part of `reach` that could become eyes: not the chain, and not next to a safe stone of the attacker. */
  space = 0;

  constructor(readonly grid: SolverGrid) {}

  take(attackers: number, defenders: number): void {
    const { grid } = this;
    const { all, anchors, fringe } = grid;
    const chain = grid.flood(TARGET, defenders);
    const safe = grid.flood(attackers & anchors, attackers);
    const reach = grid.flood(chain, all & ~safe & ~fringe);
    // What the target is cut off from no longer matters. Filling it in makes such positions one.
    this.attackers = attackers | (all & ~reach & ~(grid.around(reach) & fringe));
    this.defenders = defenders & reach;
    this.chain = chain;
    this.reach = reach;
    this.space = reach & ~chain & ~anchors & ~grid.around(all & ~reach);
  }
}
