import { allPoints, Game, type Point, type Position } from "@hinoki-go/rules";
import { BLACK } from "../../src/board/index.js";
import type { Network } from "../../src/network/index.js";
import type { CaptureIdea } from "../../src/puzzles/capturing.js";
import { boardOf, CaptureSolver, cellOf, pointOf } from "../../src/solver/capture/capture-solver.js";
import { TacticalSearch } from "../../src/solver/capture/search.js";
import type { Work } from "../../src/solver/problem.js";
import { gamesAlong, ideaIn } from "./ideas.js";

/** In positions. The browser gives an answer many times as much. */
const PATIENCE = 1500;
const MOST_GAPS = 1;
/** An escape is looked at again, in case the stones are caught with this many more liberties. */
const SECOND_LOOK = { liberties: 1, depth: 2, positions: 500 };

export interface CaptureDraft {
  readonly diagram: string;
  readonly targets: readonly Point[];
  readonly idea: CaptureIdea;
  readonly line: readonly Point[];
  /** The first moves that win. */
  readonly answers: readonly Point[];
  /** How many positions the proof has. */
  readonly effort: number;
  /** How many wrong first moves look better to the network. */
  readonly misses: number;
  /** How many moves at later steps took too long to prove right or wrong. */
  readonly gaps: number;
}

export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/**
 * The moves that win at one step, among those that a proof for a pass depends on; and how many have no proof either
 * way. A ko counts as that.
 */
function survey(solver: CaptureSolver, game: Game, mostOpen: number): { wins: Point[]; open: number } {
  const { zone } = finish(solver.read(game.play("pass")));
  const wins: Point[] = [];
  let open = zone ? 0 : Infinity;
  for (const point of zone?.cells.map((cell) => pointOf(cell, game.position)) ?? []) {
    if (open > mostOpen || game.refusal(point)) continue;
    const after = game.play(point);
    const fate = finish(solver.fate(after));
    const isKo = after.captured.length === 1 && after.refusal(after.captured[0]) === "ko";
    const isDoubtful = fate === "escapes" && !game.moveNumber && isCaughtLater(solver, after);
    if (fate === "unknown" || isKo || isDoubtful) open++;
    else if (fate === "captured") wins.push(point);
  }
  return { wins, open };
}

function isCaughtLater({ goal }: CaptureSolver, game: Game): boolean {
  const search = new TacticalSearch({ ...goal, liberties: goal.liberties + SECOND_LOOK.liberties }, BLACK);
  return typeof search.prove(boardOf(game), SECOND_LOOK.depth, SECOND_LOOK.positions) === "object";
}

function solverFor(position: Position, targets: readonly Point[]): CaptureSolver {
  return new CaptureSolver({ position, targets }, PATIENCE);
}

/** The puzzle, if Black has to move, one idea wins, and the network agrees that stones which escape are well off. */
export function draftOf(
  position: Position,
  targets: readonly Point[],
  idea: CaptureIdea,
  network: Network,
): CaptureDraft | undefined {
  const start = Game.start({ setup: position });
  const passed = start.play("pass");
  const solver = solverFor(position, targets);
  const { fate, size: effort = 0 } = finish(solver.read(start));
  if (fate !== "captured" || finish(solver.fate(passed)) !== "escapes") return undefined;
  const { ownership } = network.evaluate(boardOf(passed), 0);
  if (targets.some((target) => ownership[cellOf(target, position)] < -0.1)) return undefined;
  const line = finish(solver.line(start));
  if (ideaIn(start, targets, line, finish(solver.line(passed))) !== idea) return undefined;

  const whiteShare = (game: Game, point: Point): number => {
    const end = gamesAlong(game, finish(solver.line(game))).at(-1)!;
    const share = network.evaluate(boardOf(end), 0).ownership[cellOf(point, position)];
    return end.toPlay === "white" ? share : -share;
  };
  const livesOn = (game: Game, least: number): boolean =>
    targets.every((target) => whiteShare(game, target) > least);
  if (!livesOn(passed, 0) || whiteShare(start, line[0]) > 0) return undefined;
  const { wins: answers, open } = survey(solver, start, 0);
  // In a race, any of the outside liberties may be filled first.
  if (open || answers.length > (idea === "capturing race" ? 3 : 2)) return undefined;

  const policy = network.evaluate(boardOf(start), 0).policy.slice();
  const appeal = (point: Point): number => policy[cellOf(point, position)];
  const tries = allPoints(position).filter((point) => !start.refusal(point) && !answers.includes(point));
  const tempting = tries.sort((a, b) => appeal(b) - appeal(a)).slice(0, 3);
  const ataris = targets
    .flatMap((target) => position.chain(target)!.liberties)
    .filter((point) => tries.includes(point));
  if (![...tempting, ...ataris].every((point) => livesOn(start.play(point), -0.4))) return undefined;
  let gaps = 0;
  for (const game of gamesAlong(start, line)
    .filter((_, at) => at && at % 2 === 0)
    .reverse())
    if ((gaps += survey(solver, game, MOST_GAPS - gaps).open) > MOST_GAPS) return undefined;
  const misses = tempting.filter((point) => appeal(point) > Math.max(...answers.map(appeal))).length;
  return { diagram: `${position}`, targets, idea, line, answers, effort, misses, gaps };
}
