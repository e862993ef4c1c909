import { formatPoint, neighbors, opponent, parsePoint, type Color, type Point } from "@hinoki-go/rules";
import { ProblemError, type Problem } from "../problem.js";
import { lowest } from "./bits.js";

/*
 * The solver's board. Each point that can change is a cell, and a set of cells is one 32-bit number, so a
 * position is two numbers: it is copied for free and is its own hash key, with no collisions to mistrust.
 * Cell 0 stands for the whole target chain, as the fight is over once that is captured.
 */
export const TARGET = 1;
export const MAX_CELLS = 32;

/** The points of a problem that can change, and the empty ones beside them that only the attacker may fill. */
export function cellsOf({ position, target, region, closed }: Problem): { inner: Point[]; fringe: Point[] } {
  const chain = position.chain(target);
  if (!chain) throw new ProblemError("no-target", `There is no stone on ${target}.`);
  const inside = new Set([...region, ...chain.stones]);
  const fixed = new Set(chain.stones);
  const judged = new Set(chain.stones);
  for (const point of inside) {
    const stones = judged.has(point) ? [] : (position.chain(point)?.stones ?? []);
    const reachesOut = stones.some((stone) => !inside.has(stone));
    for (const stone of stones) judged.add(stone);
    if (reachesOut) for (const stone of stones) fixed.add(stone);
  }
  const inner = [...inside].filter((point) => !fixed.has(point));
  if (closed) return { inner, fringe: [] };
  const beside = [...chain.stones, ...inner].flatMap((point) => neighbors(point, position));
  return { inner, fringe: [...new Set(beside)].filter((point) => !inside.has(point) && !position.at(point)) };
}

export class SolverGrid {
  readonly defender: Color;
  readonly points: readonly Point[];
  readonly all: number;
  /** Closed to the defender. */
  readonly fringe: number;
  /** Where an attacker's stone can never be captured. */
  readonly anchors: number = 0;
  /** Where a defender's stone can never be captured. */
  readonly exits: number = 0;
  readonly neighbors = new Int32Array(MAX_CELLS);
  readonly diagonals = new Int32Array(MAX_CELLS);
  /** How many of its diagonal cells the attacker can take before an eye on this cell is false. */
  readonly slack = new Int8Array(MAX_CELLS);
  /** The neighbours of every set of cells, a byte at a time. */
  private readonly spread = new Int32Array(1024);

  constructor(problem: Problem) {
    const { position, target } = problem;
    const { inner, fringe } = cellsOf(problem);
    const { color, stones } = position.chain(target)!;
    this.defender = color;
    this.points = [target, ...inner, ...fringe];
    const { length } = this.points;
    if (length > MAX_CELLS) {
      const message = `The region has ${length - 1} points; the solver reads at most ${MAX_CELLS - 1}.`;
      throw new ProblemError("too-large", message);
    }
    this.all = (-1 >>> (32 - length)) | 0;
    this.fringe = this.all & ~(-1 >>> (31 - inner.length));
    const bitAt = (point: Point): number => {
      const cell = stones.includes(point) ? 0 : this.points.indexOf(point);
      return cell < 0 ? 0 : 1 << cell;
    };
    for (const point of [...stones, ...inner, ...fringe]) {
      const bit = bitAt(point);
      const cell = lowest(bit);
      for (const next of neighbors(point, position)) {
        const nextBit = bitAt(next);
        this.neighbors[cell]! |= nextBit & ~bit;
        if (!nextBit && position.at(next) === color) this.exits |= bit & ~this.fringe;
        else if (!nextBit || (nextBit | bit) & this.fringe) this.anchors |= bit & ~TARGET;
      }
      const { x, y } = parsePoint(point, position);
      const corners = [x - 1, x + 1]
        .flatMap((column) => [y - 1, y + 1].map((row) => [column, row] as const))
        .filter(
          ([column, row]) => column >= 0 && row >= 0 && column < position.width && row < position.height,
        )
        .map(([column, row]) => formatPoint(column, row, position));
      for (const corner of corners) this.diagonals[cell]! |= bitAt(corner);
      const taken = corners.filter((corner) => !bitAt(corner) && position.at(corner) !== color);
      this.slack[cell] = (corners.length === 4 ? 1 : 0) - taken.length;
    }
    this.anchors |= this.fringe;
    for (const point of problem.exits ?? []) this.exits |= bitAt(point);
    for (let entry = 0; entry < 1024; entry++) {
      const byte = entry & 255;
      const cell = (entry >> 8) * 8 + lowest(byte);
      if (byte) this.spread[entry] = this.spread[entry ^ (byte & -byte)]! | this.neighbors[cell]!;
    }
  }

  get attacker(): Color {
    return opponent(this.defender);
  }

  /** Every cell next to one of these. */
  around(cells: number): number {
    const { spread } = this;
    return (
      spread[cells & 255]! |
      spread[256 | ((cells >>> 8) & 255)]! |
      spread[512 | ((cells >>> 16) & 255)]! |
      spread[768 | (cells >>> 24)]!
    );
  }

  /** The seed, and whatever it reaches by steps `within`. */
  flood(seed: number, within: number): number {
    for (;;) {
      const grown = seed | (this.around(seed) & within);
      if (grown === seed) return seed;
      seed = grown;
    }
  }

  /** The other side's stones that a new stone on `cell` captures. Chains on a `safe` cell are never captured. */
  captures(cell: number, theirs: number, empty: number, safe: number): number {
    let captured = 0;
    for (let touched = this.neighbors[cell]! & theirs; touched;) {
      const chain = this.flood(touched & -touched, theirs);
      if (!(chain & safe) && !(this.around(chain) & empty)) captured |= chain;
      touched &= ~chain;
    }
    return captured;
  }
}
