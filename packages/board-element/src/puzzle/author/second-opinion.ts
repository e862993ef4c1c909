import { frame, likelyTargets, ProblemError, type Problem, type Work } from "@hinoki-go/engine/solver";
import type { Point } from "@hinoki-go/rules";
import { SolverJudge } from "../solver-judge.js";
import type { Branch } from "./tree.js";

/** In steps of the solver, each about a millisecond. */
const STEPS_TO_AGREE = 600;
/** Fewer stones than this are no group whose life could be the question. */
const LEAST_STONES = 3;
const MOST_TARGETS = 3;

/** The work's result, unless it takes more than so many steps. */
export function* within<Result>(steps: number, work: Work<Result>): Work<Result | undefined> {
  for (; steps > 0; steps--) {
    const step = work.next();
    if (step.done) return step.value;
    yield;
  }
  return undefined;
}

function problemsFor({ game: { position } }: Branch, target: Point): readonly Problem[] {
  try {
    const { problems } = frame(position, target);
    // The tightest regions leave out too much, and the widest take too long.
    return problems.length > 2 ? problems.slice(2) : problems.slice(-1);
  } catch (error) {
    if (error instanceof ProblemError) return [];
    throw error;
  }
}

/** Whether the move matters, and the author's first moves come out as the author says. */
function* agrees(judge: SolverJudge, { game, branches }: Branch): Work<boolean> {
  const { solver, aim } = judge;
  if ((yield* solver.fate(game.play("pass"))) === aim) return false;
  if (!branches.length) return (yield* solver.fate(game)) === aim;
  for (const branch of branches) {
    const fate = yield* solver.fate(branch.game);
    if (branch.isRight ? fate !== aim && fate !== "ko" : fate === aim) return false;
  }
  return true;
}

/** The solver's view of an author's problem, if it can find a group and a region for which the two agree. */
export function* secondOpinion(root: Branch, view: readonly Point[]): Work<SolverJudge | undefined> {
  const { game, marks } = root;
  const { position } = game;
  const shapes = marks.filter(({ type }) => type !== "label").map(({ point }) => point);
  for (const target of likelyTargets(position, shapes).slice(0, MOST_TARGETS)) {
    const { stones: marked, color } = position.chain(target)!;
    if (position.stones(color).length < LEAST_STONES) return undefined;
    yield;
    for (const { region } of problemsFor(root, target)) {
      const judge = new SolverJudge({
        game,
        goal: color === game.toPlay ? "live" : "kill",
        marked,
        region,
        view,
      });
      const verdict = yield* within(STEPS_TO_AGREE, agrees(judge, root));
      if (verdict) return judge;
      if (verdict === undefined) return undefined;
    }
  }
  return undefined;
}
