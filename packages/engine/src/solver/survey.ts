import { TARGET, type Arena } from "./arena.js";

/** How the cells of one position stand to the target. One instance is filled in again and again. */
export class Survey {
  attackers = 0;
  defenders = 0;
  /** The target's chain. */
  chain = 0;
  /** Every cell that the target can get to without crossing the attacker's safe stones. */
  reach = 0;
  /** The part of `reach` that could become eyes: not the chain, and not next to a safe stone of the attacker. */
  space = 0;

  constructor(readonly arena: Arena) {}

  take(attackers: number, defenders: number): void {
    const { arena } = this;
    const { all, anchors, fringe } = arena;
    const chain = arena.flood(TARGET, defenders);
    const safe = arena.flood(attackers & anchors, attackers);
    const reach = arena.flood(chain, all & ~safe & ~fringe);
    // What the target is cut off from no longer matters. Filling it in makes such positions one.
    this.attackers = attackers | (all & ~reach & ~(arena.around(reach) & fringe));
    this.defenders = defenders & reach;
    this.chain = chain;
    this.reach = reach;
    this.space = reach & ~chain & ~anchors & ~arena.around(all & ~reach);
  }
}
