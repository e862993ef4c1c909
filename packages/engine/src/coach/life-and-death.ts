// Life and death in a real game. Only a group that is shut in by a sound wall is read, so that the result is a proof.
import { Game, Position, type Point } from "@hinoki-go/rules";
import { BLACK, type Board, EDGE, EMPTY, ORTHOGONAL, other, PASS, WHITE } from "../board/index.js";
import { pointOf } from "../jobs/job.js";
import { SIGNS } from "../playout/playout.js";
import { frame } from "../solver/framing/regions.js";
import { ProblemError, type Fate, type Work } from "../solver/problem.js";
import { Solver } from "../solver/solver.js";
import { around, captureMove, libertiesOf, played } from "./capture.js";

const MOST_CELLS = 45;
const ROOM = { least: 3, most: 16 };
/** Fewer stones are a matter of capturing. */
const LEAST_STONES = 4;
/** In steps of the solver, each about a millisecond. Finding the region counts as a few. */
const STEPS = { question: 120, framing: 5 };
const LEAST_WALL_OWNERSHIP = 0.4;
const LEAST_OUTER_LIBERTIES = 2;

/** All that a chain reaches without crossing the other side's stones. */
export interface Enclosure {
  /** A stone of its largest chain. */
  target: number;
  stones: number[];
  cells: number[];
  wall: number[];
}

function enclosureOf(board: Board, first: number): Enclosure {
  const side = board.stones[first];
  const [cells, wall] = [new Set([first]), new Set<number>()];
  for (const cell of cells) {
    for (const next of around([cell])) {
      if (board.stones[next] === other(side)) wall.add(board.chains[next]);
      else if (board.stones[next] !== EDGE) cells.add(next);
    }
  }
  const stones = [...cells].filter((cell) => board.stones[cell] === side).sort((a, b) => a - b);
  const target = stones.reduce((a, b) => (board.chainSize(b) > board.chainSize(a) ? b : a));
  return { target, stones, cells: [...cells].sort((a, b) => a - b), wall: [...wall] };
}

/** The groups of both sides that are shut in, with little room. */
export function enclosures(board: Board): Enclosure[] {
  const all: Enclosure[] = [];
  const seen = new Set<number>();
  for (const cell of board.cells) {
    if (board.stones[cell] === EMPTY || seen.has(cell)) continue;
    all.push(enclosureOf(board, cell));
    for (const stone of all.at(-1)!.stones) seen.add(stone);
  }
  return all.filter(({ target, stones, cells }) => {
    const room = cells.length - stones.length;
    const isSmall = cells.length <= MOST_CELLS && room >= ROOM.least && room <= ROOM.most;
    return isSmall && stones.length >= LEAST_STONES && board.liberties(target) > 1;
  });
}

export function gameOf(board: Board): Game {
  const stonesOf = (side: number): Point[] =>
    [...board.cells].filter((cell) => board.stones[cell] === side).map((cell) => pointOf(cell, board));
  const { width, height } = board;
  const setup = Position.empty({ width, height }).edit({ black: stonesOf(BLACK), white: stonesOf(WHITE) });
  return Game.start({ setup, toPlay: board.toPlay === BLACK ? "black" : "white" });
}

export interface Reading {
  fate: Fate;
  region: readonly Point[];
  /** Best play, if that is found in time. */
  line(): Work<Point[] | undefined>;
}

/** Reads groups until its steps are spent, and then proves nothing more. */
export class GroupReader {
  private readonly glanced = new Map<string, Fate | undefined>();

  constructor(private stepsLeft: number) {}

  /** The fate that the group had when its inside last looked like this. Its wall may have changed, so it is no proof. */
  *glance(board: Board, target: number): Work<Fate | undefined> {
    if (board.stones[target] === EMPTY) return undefined;
    const { cells } = enclosureOf(board, target);
    const key = `${board.toPlay} ${target} ${cells.map((cell) => 4 * cell + board.stones[cell]).join()}`;
    if (!this.glanced.has(key)) this.glanced.set(key, (yield* this.read(board, target))?.fate);
    return this.glanced.get(key);
  }

  /** With `ownership`, the wall must be sound too: the solver takes it to be safe. */
  *read(board: Board, target: number, ownership?: Float32Array): Work<Reading | undefined> {
    if (board.ko || board.stones[target] === EMPTY || this.stepsLeft <= 0) return undefined;
    this.stepsLeft -= STEPS.framing;
    const game = gameOf(board);
    try {
      const { enclosed, problems } = frame(game.position, pointOf(target, board));
      const { region } = problems[0];
      yield;
      if (!enclosed || (ownership && !isWallSound(board, target, region, ownership))) return undefined;
      const solver = new Solver(problems[0]);
      const fate = yield* this.limited(solver.fate(game));
      return fate && { fate, region, line: () => this.limited(solver.line(game)) };
    } catch (error) {
      if (error instanceof ProblemError) return undefined;
      throw error;
    }
  }

  private *limited<Result>(work: Work<Result>): Work<Result | undefined> {
    for (let steps = 0; steps < STEPS.question; steps++, this.stepsLeft--) {
      const step = work.next();
      if (step.done) return step.value;
      yield;
    }
    return undefined;
  }
}

/** Whether the stones around the region have air outside it, cannot be caught, and seem to live. */
function isWallSound(
  board: Board,
  target: number,
  region: readonly Point[],
  ownership: Float32Array,
): boolean {
  const isOutside = (cell: number): boolean => !region.includes(pointOf(cell, board));
  const defenderFirst = board.toPlay === board.stones[target] ? board : played(board, PASS);
  const wall = [...board.cells].filter(
    (cell) =>
      board.stones[cell] === other(board.stones[target]) &&
      isOutside(cell) &&
      ORTHOGONAL.some((step) => board.stones[cell + step] !== EDGE && !isOutside(cell + step)),
  );
  return [...new Set(wall.map((cell) => board.chains[cell]))].every(
    (head) =>
      SIGNS[board.stones[head]] * ownership[head] >= LEAST_WALL_OWNERSHIP &&
      libertiesOf(board, head).filter(isOutside).length >= LEAST_OUTER_LIBERTIES &&
      !captureMove(defenderFirst, head),
  );
}

/** What the side to play is after with this group, and what it fears. */
export function stakesOf(board: Board, target: number): [aim: Fate, fear: Fate] {
  return board.stones[target] === board.toPlay ? ["lives", "dies"] : ["dies", "lives"];
}
