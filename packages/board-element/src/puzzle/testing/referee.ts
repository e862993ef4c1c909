import { neighbors, type Game, type Point } from "@hinoki-go/rules";
import { hintsFor } from "../../../../engine/src/solver/testing/hints.js";
import type { Puzzle } from "../collection.js";

/*
 * An independent judge of a puzzle's positions. Every legal move of the losing side is tried, until the target is
 * really captured or is pass-alive by Benson's algorithm. Each question is whether one side can force its way to such
 * an end: a least fixed point, found on the fly, so that cycles need no rule. The solver only suggests which move to
 * try first, which costs time if it is wrong and never changes an answer.
 *
 * A set of points is a number, in which bit 0 is the target's first chain.
 */
type Side = "attacker" | "defender";

interface FightNode {
  attackers: number;
  defenders: number;
  attacking: boolean;
  /** The point where a ko may not be retaken now. */
  ko: number;
  /** Passes in a row, the attacker's first. After two, it has used the time to remove the defender's ko threats. */
  passes: number;
  /** The three above, as one number. */
  state: number;
  room: number;
  isForced: boolean;
  /** Set once it has been visited: the positions still to look at, the likeliest last. */
  untried?: FightNode[];
  waiting: FightNode[];
}

const lowest = (bits: number) => bits & -bits;
function count(bits: number) {
  let total = 0;
  for (; bits; bits &= bits - 1) total++;
  return total;
}

export class Referee {
  private readonly points: Point[];
  /** The neighbors of any set of points, by each of its four bytes. */
  private readonly besideBytes = new Int32Array(1024);
  private readonly all: number;
  /** Next to the attacker's wall or the open board. */
  private outer = 0;
  private readonly open: number;
  private readonly defender;
  private readonly problem;
  private readonly searches = new Map<string, (game: Game) => boolean>();

  constructor({ game: { position }, marked, region }: Puzzle) {
    this.problem = { position, target: marked[0], region };
    this.defender = position.at(marked[0]);
    const inner = region.filter((point) => !marked.includes(point));
    const blocks = region
      .flatMap((point) => neighbors(point, position))
      .filter((point) => !region.includes(point) && !position.at(point));
    this.points = [marked[0], ...inner, ...new Set(blocks)];
    this.all = (2 ** this.points.length - 1) | 0;
    this.open = (2 ** (inner.length + 1) - 1) | 0;
    const indexOf = (point: Point) => (marked.includes(point) ? 0 : this.points.indexOf(point));
    for (const point of [...marked, ...this.points]) {
      const at = indexOf(point);
      for (const next of neighbors(point, position).map(indexOf)) {
        if (next < 0) this.outer |= 1 << at;
        for (let byte = 0; byte < 256 && next >= 0; byte++)
          if (byte & (1 << (at & 7))) this.besideBytes[(at >> 3) * 256 + byte] |= 1 << next;
      }
    }
    this.outer = (this.outer | (this.all & ~this.open)) & ~1;
  }

  /** Whether the attacker can force the capture, when one side may retake every ko at once. */
  captures(game: Game, threats: Side): boolean {
    return this.forces("attacker", threats, game);
  }

  /** Whether the defender can force its way to being pass-alive. */
  makesEyes(game: Game, threats: Side): boolean {
    return this.forces("defender", threats, game);
  }

  private around(bits: number) {
    const { besideBytes: table } = this;
    return (
      table[bits & 255] |
      table[256 + ((bits >>> 8) & 255)] |
      table[512 + ((bits >>> 16) & 255)] |
      table[768 + (bits >>> 24)]
    );
  }

  private flood(seed: number, within: number) {
    for (let front = seed; front; seed |= front) front = this.around(front) & within & ~seed;
    return seed;
  }

  private partsOf(bits: number) {
    const parts = [];
    for (; bits; bits ^= parts.at(-1)) parts.push(this.flood(lowest(bits), bits));
    return parts;
  }

  private isPassAlive(attackers: number, defenders: number) {
    let spaces = this.partsOf(this.all & ~defenders).filter((space) => !(space & this.outer));
    if (spaces.length < 2) return false;
    for (let chains = this.partsOf(defenders); chains[0] & 1;) {
      const kept = chains.filter((chain) => {
        const around = this.around(chain);
        return spaces.filter((space) => space & around && !(space & ~attackers & ~around)).length > 1;
      });
      if (kept.length === chains.length) return true;
      const lost = kept.reduce((rest, chain) => rest & ~chain, defenders);
      spaces = spaces.filter((space) => !(this.around(space) & lost));
      chains = kept;
    }
    return false;
  }

  /** The mover's stones, the other side's, and the point of a ko; or nothing for a suicide. */
  private place(mine: number, theirs: number, attacking: boolean, stone: number) {
    mine |= stone;
    const empty = this.all & ~mine & ~theirs;
    const around = this.around(stone);
    let taken = 0;
    for (let rest = around & theirs; rest;) {
      const chain = this.flood(lowest(rest), theirs);
      if (!(this.around(chain) & empty) && (attacking || !(chain & this.outer))) taken |= chain;
      rest &= ~chain;
    }
    const chain = this.flood(stone, mine);
    const breathes = this.around(chain) & empty || (attacking && chain & this.outer);
    if (!breathes && !taken) return undefined;
    return [mine, theirs & ~taken, !breathes && chain === stone && taken === lowest(taken) ? taken : 0];
  }

  /** How much room the target has, only to try the likelier moves first. */
  private roomOf(attackers: number, defenders: number) {
    const wall = this.flood(attackers & this.outer, attackers);
    const chain = this.flood(1, defenders);
    const inside = this.flood(1, this.all & ~wall) & ~chain & ~this.outer & ~this.around(wall);
    const liberties = count(this.around(chain) & ~attackers & ~defenders);
    return liberties + 5 * count(inside) + 4 * this.partsOf(inside & ~defenders).length;
  }

  private forces(side: Side, threats: Side, game: Game) {
    const name = side + threats;
    if (!this.searches.has(name)) this.searches.set(name, this.search(side, threats));
    return this.searches.get(name)!(game);
  }

  private search(side: Side, threats: Side) {
    const nodes = new Map<number, FightNode>();
    const stack: FightNode[] = [];
    const ended = (isForced: boolean, room: number) =>
      ({ isForced, room, untried: [], waiting: [] }) as unknown as FightNode;
    const [captured, alive] = [ended(side === "attacker", -1000), ended(side === "defender", 1000)];
    const seemsWon = hintsFor(this.problem, this.points, side === "defender", threats);
    const isChoosing = (node: FightNode) => node.attacking === (side === "attacker");

    const nodeAt = (attackers: number, defenders: number, attacking: boolean, ko: number, passes: number) => {
      if (!(defenders & 1)) return captured;
      if (attacking === (threats === "attacker") && passes < 2) ko = 0;
      const state = Math.clz32(ko) * 8 + passes * 2 + +attacking;
      const key = (Math.imul(attackers, 0x2c1b3c6d) ^ Math.imul(defenders, 0x297a2d39) ^ (state << 12)) >>> 2;
      for (let slot = key; ; slot++) {
        let node = nodes.get(slot);
        if (!node) {
          const room = this.isPassAlive(attackers, defenders) ? Infinity : this.roomOf(attackers, defenders);
          node = {
            attackers,
            defenders,
            attacking,
            ko,
            passes,
            state,
            room,
            isForced: false,
            untried: undefined,
            waiting: [],
          };
          nodes.set(slot, node);
        }
        if (node.attackers === attackers && node.defenders === defenders && node.state === state)
          return node.room === Infinity ? alive : node;
      }
    };

    const childrenOf = (node: FightNode) => {
      const { attackers, defenders, attacking, ko, passes } = node;
      const children = [];
      let free = (attacking ? this.all : this.open) & ~attackers & ~defenders & ~ko;
      for (; free; free &= free - 1) {
        const after = attacking
          ? this.place(attackers, defenders, true, lowest(free))
          : this.place(defenders, attackers, false, lowest(free));
        if (after)
          children.push(nodeAt(after[+!attacking], after[+attacking], !attacking, after[2], passes & 2));
      }
      const waits = side === "attacker" && threats === "defender" && passes === (attacking ? 0 : 1);
      children.unshift(nodeAt(attackers, defenders, !attacking, 0, passes + +waits));
      const best = attacking ? captured : alive;
      if (children.includes(best)) return [best];
      children.sort((a, b) => (attacking ? b.room - a.room : a.room - b.room));
      const hinted = seemsWon(node)
        ? children.findLastIndex((child) => child.state !== undefined && !seemsWon(child))
        : -1;
      if (hinted >= 0) children.push(...children.splice(hinted, 1));
      return children;
    };

    return (game: Game) => {
      const stones = (isDefender: boolean) =>
        this.points.reduce((bits, point, at) => {
          const color = game.position.at(point);
          return color && (color === this.defender) === isDefender ? bits | (1 << at) : bits;
        }, 0);
      const [taken, more] = game.captured;
      const isKo = taken && !more && game.previous?.position.equals(game.force(taken).position);
      const ko = isKo ? 1 << this.points.indexOf(taken) : 0;
      const root = nodeAt(stones(false), stones(true), game.toPlay !== this.defender, ko, 0);
      if (!root.untried) stack.push(root);
      while (stack.length && !root.isForced) {
        // A node that needs a child which is not forced yet waits for it, and is taken up again when it is.
        const node = stack.at(-1)!;
        if (node.isForced) {
          stack.pop();
          continue;
        }
        const untried = (node.untried ??= childrenOf(node));
        const child = untried.at(-1);
        if (child && !child.untried) stack.push(child);
        else if (isChoosing(node) ? untried.some(({ isForced }) => isForced) : !child) {
          const done = [stack.pop()!];
          for (const each of done) {
            each.isForced = true;
            for (const parent of each.waiting.splice(0)) {
              if (parent.isForced) continue;
              if (isChoosing(parent)) done.push(parent);
              else stack.push(parent);
            }
          }
        } else if (!child) stack.pop();
        else if (child.isForced) untried.pop();
        else {
          child.waiting.push(node);
          if (isChoosing(node)) untried.pop();
          else stack.pop();
        }
      }
      return root.isForced;
    };
  }
}
