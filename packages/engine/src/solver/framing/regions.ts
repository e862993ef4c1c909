import { neighbors, opponent, passAlive, type Chain, type Point, type Position } from "@hinoki-go/rules";
import { cellsOf, MAX_CELLS } from "../cells/grid.js";
import { ProblemError, type Problem } from "../problem.js";
import { distances, lineOf } from "./distances.js";

/** An empty area this small is no way out for anyone. */
const POCKET = 4;
/** A chain this large is part of the wall as long as it has any liberty outside. */
const WALL_STONES = 7;
/** How far the regions for a loose wall go, in the units of `remoteness`. */
const MARGINS = [1, 2, 3, 4, 5, 6];
/** From this margin on, small chains that are short of liberties are no longer taken to be safe. */
const DOUBTING_MARGIN = 5;
const FEW = 3;
/** A first region of more points than this would take too long, so a narrower one comes before it. */
const HANDY = 24;

export interface Framing {
  /** Whether the attacker's stones close the region all round, so that its border is not an assumption. */
  readonly enclosed: boolean;
  /** The same fight in ever wider regions. There is just one if it is enclosed. */
  readonly problems: readonly Problem[];
}

/** The regions for a chain, however large. */
function regionsOf(position: Position, target: Point): Framing {
  if (!position.at(target)) throw new ProblemError("no-target", `There is no stone on ${target}.`);
  const safe = new Set(passAlive(position));
  const within = (admits: (point: Point) => boolean, doubts = false): Problem => ({
    position,
    target,
    region: new RegionGrowth(position, target, safe, admits, doubts).finish(),
  });
  const whole = within(() => true);
  if (fits(whole)) return { enclosed: true, problems: [whole] };

  const remote = remoteness(position, target);
  const problems = MARGINS.map((margin) => {
    const admits = (point: Point): boolean => remote(point) <= margin;
    const doubting = margin >= DOUBTING_MARGIN ? within(admits, true) : undefined;
    return doubting && fits(doubting) ? doubting : within(admits);
  }).filter((problem, index, all) => problem.region.length !== all[index - 1]?.region.length);
  return { enclosed: false, problems };
}

function thatFit({ enclosed, problems }: Framing): Framing {
  if (problems.some(fits)) return { enclosed, problems: problems.filter(fits) };
  const message = `The group at ${problems[0]!.target} has too much room: the solver reads at most ${MAX_CELLS - 1} points.`;
  throw new ProblemError("too-large", message);
}

/**
 * Finds where the fight over a chain takes place.
 * @throws ProblemError if the target is no stone, or even its closest surroundings are too many points.
 */
export function frame(position: Position, target: Point): Framing {
  return thatFit(regionsOf(position, target));
}

/** Like `frame`, but loose regions are `closed`, and a narrower one comes first if the first is large. */
export function closedFrame(position: Position, target: Point): Framing {
  const { enclosed, problems } = regionsOf(position, target);
  if (enclosed) return { enclosed, problems };
  const narrower = sizeOf(problems[0]!) > HANDY ? [pared(problems[0]!)] : [];
  return thatFit({ enclosed, problems: [...narrower, ...problems.map(withFringe)] });
}

function sizeOf(problem: Problem): number {
  const { inner, fringe } = cellsOf(problem);
  return inner.length + fringe.length;
}

export function fits(problem: Problem): boolean {
  return sizeOf(problem) < MAX_CELLS;
}

/** Leaves out the fringe, and all that is high up, but for the defender's stones and their liberties. */
function pared(problem: Problem): Problem {
  const { position, target, region } = problem;
  const defender = position.at(target);
  const isOwn = (point: Point): boolean => position.at(point) === defender;
  const isKept = (point: Point): boolean =>
    lineOf(point, position) <= 3 ||
    isOwn(point) ||
    (!position.at(point) && neighbors(point, position).some(isOwn));
  return { ...problem, region: region.filter(isKept), closed: true };
}

/** Opens the points next to the region to the defender too, which costs no cells and leaves it less hemmed in. */
function withFringe(problem: Problem): Problem {
  return { ...problem, region: [...problem.region, ...cellsOf(problem).fringe], closed: true };
}

/** How little a point has to do with the defender: it is far from its stones, near the attacker's, and high. */
function remoteness(position: Position, target: Point): (point: Point) => number {
  const defender = position.at(target)!;
  const fromDefender = distances(position, position.stones(defender));
  const fromAttacker = distances(position, position.stones(opponent(defender)));
  return (point) => {
    const steps = fromDefender.get(point) ?? Infinity;
    if (steps === 1) return 0;
    return 2 * steps - Math.min(fromAttacker.get(point) ?? 3, 3) + (lineOf(point, position) > 2 ? 1 : 0);
  };
}

/** All that the target reaches over admitted points, with the attacker's stones that could be caught there. */
class RegionGrowth {
  private readonly region: Set<Point>;
  /** The last outer liberties of such stones. They are in the region, but lead nowhere. */
  private readonly deadEnds = new Set<Point>();

  constructor(
    private readonly position: Position,
    private readonly target: Point,
    private readonly safe: ReadonlySet<Point>,
    private readonly admits: (point: Point) => boolean,
    private readonly doubts: boolean,
  ) {
    this.region = new Set([target]);
  }

  finish(): Point[] {
    for (let size = 0; size < this.region.size && !this.isOvergrown;) {
      size = this.region.size;
      for (const chain of this.spread()) this.takeInIfWeak(chain);
    }
    return [...this.region];
  }

  private get isOvergrown(): boolean {
    return this.region.size > 4 * MAX_CELLS;
  }

  private isAttacker(point: Point): boolean {
    return this.position.at(point) === opponent(this.position.at(this.target)!);
  }

  /** Returns the attacker's chains that stop it. */
  private spread(): Chain[] {
    const { position, region, safe } = this;
    const chains: Chain[] = [];
    for (const point of region) {
      if (this.isOvergrown) return [];
      const leadsOn = !this.deadEnds.has(point);
      for (const next of neighbors(point, position).filter((next) => !region.has(next))) {
        if (this.isAttacker(next)) {
          const isNew = !chains.some(({ stones }) => stones.includes(next));
          if (leadsOn && isNew && !safe.has(next)) chains.push(position.chain(next)!);
        } else if (position.at(next)) {
          if (!safe.has(next) || position.at(point) === position.at(next)) region.add(next);
        } else if (leadsOn && (this.admits(next) || this.isPocket(next))) region.add(next);
      }
    }
    return chains;
  }

  private takeInIfWeak({ stones, liberties }: Chain): void {
    const outer = liberties.filter((point) => !this.region.has(point));
    const waysOut = outer.filter((point) => !this.isPocket(point));
    const isCaught =
      stones.length >= WALL_STONES ? !outer.length : waysOut.length <= 1 && outer.length <= FEW;
    if (!isCaught && !(this.doubts && liberties.length <= FEW && this.touchesDefender(stones))) return;
    for (const point of [...stones, ...outer]) this.region.add(point);
    for (const point of waysOut) this.deadEnds.add(point);
  }

  private touchesDefender(stones: Point[]): boolean {
    const { position } = this;
    return stones.some((stone) =>
      neighbors(stone, position).some((next) => position.at(next) && !this.isAttacker(next)),
    );
  }

  private isPocket(first: Point): boolean {
    const area = new Set([first]);
    for (const point of area) {
      if (area.size > POCKET) return false;
      for (const next of neighbors(point, this.position)) {
        if (!this.region.has(next) && !this.isAttacker(next)) area.add(next);
      }
    }
    return true;
  }
}
