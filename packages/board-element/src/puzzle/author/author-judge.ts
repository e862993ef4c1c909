import type { Work } from "@hinoki-go/engine/solver";
import { neighbors, type Game, type Point } from "@hinoki-go/rules";
import type { Judge, Notes, Outcome, Ruling } from "../judge.js";
import type { SolverJudge } from "../solver-judge.js";
import { viewAround } from "../view.js";
import { secondOpinion, within } from "./second-opinion.js";
import type { Branch, Tree } from "./tree.js";

/** In steps of the solver, each about a millisecond. */
const STEPS_PER_ANSWER = 800;
const UNLISTED: Ruling = { verdict: "failed", outcome: "unlisted" };

function allOf(branch: Branch): Branch[] {
  const all = [branch];
  for (const { branches } of all) all.push(...branches);
  return all;
}

/** The part of the board that the problem and its lines take up. */
export function viewOf({ root, view }: Tree): Point[] {
  const { position } = root.game;
  const moves = allOf(root)
    .flatMap(({ game }) => game.lastMove?.point ?? [])
    .filter((point) => point !== "pass");
  const stones = [...position.stones("black"), ...position.stones("white")];
  if (!stones.length) return [];
  return view.length
    ? [...new Set([...view, ...moves])]
    : viewAround([...new Set([...stones, ...moves])], position);
}

/** The author's verdict wins. The solver answers the moves that the author left out, where it can prove them. */
export class AuthorJudge implements Judge {
  readonly start: Game;
  readonly view: Point[];
  private readonly root: Branch;
  private readonly all: Branch[];
  private readonly consulting: Work<SolverJudge | undefined>;
  private opinion: SolverJudge | undefined;

  constructor(tree: Tree) {
    this.root = tree.root;
    this.start = tree.root.game;
    this.view = viewOf(tree);
    this.all = allOf(tree.root);
    this.consulting = secondOpinion(tree.root, this.view);
  }

  *prepare(): Work<void> {
    for (let step = this.consulting.next(); ; step = this.consulting.next()) {
      if (step.done) return void (this.opinion ??= step.value);
      yield;
    }
  }

  *rule(game: Game): Work<Ruling> {
    const branch = this.find(game);
    if (!branch) return (yield* this.consult(game, (opinion) => opinion.rule(game))) ?? UNLISTED;
    const next = this.next(branch);
    const reply = next?.game.lastMove?.point;
    if (branch.isRight) return next && this.next(next) ? { reply } : { verdict: "solved", reply };
    // The verdict is the author's, so it does not wait for a solver that is still reading.
    if (reply || !this.opinion) return { verdict: "failed", reply };
    const ruling = yield* this.consult(game, (opinion) => opinion.rule(game));
    return ruling?.verdict === "failed" ? ruling : { verdict: "failed" };
  }

  *line(game: Game): Work<(Point | "pass")[]> {
    const branch = this.find(game);
    if (!branch) return (yield* this.consult(game, (opinion) => opinion.line(game))) ?? [];
    const line = [];
    for (let next = this.next(branch); next; next = this.next(next)) line.push(next.game.lastMove!.point);
    return line;
  }

  *outcome(game: Game): Work<Outcome | undefined> {
    return this.find(game) ? undefined : yield* this.consult(game, (opinion) => opinion.outcome(game));
  }

  notes(game: Game): Notes {
    const { marks = [], comment } = this.find(game) ?? {};
    // The marks on the stones of the question stay for as long as those stones do.
    const lasting = this.root.marks.filter(({ point }) => {
      const stone = this.start.position.at(point);
      return stone && stone === game.position.at(point);
    });
    return { marks: [...lasting, ...marks], comment };
  }

  group(game: Game): Point[] {
    return this.opinion?.group(game) ?? [];
  }

  private movesOf(game: Game): Point[] {
    return game.moves.slice(this.start.moves.length).map(({ point }) => point);
  }

  /** By the moves played, or else by the position, so that a line is recognised in another order too. */
  private find(game: Game): Branch | undefined {
    const best = (matches: Branch[] = []): Branch | undefined =>
      matches.find(({ isRight }) => isRight) ?? matches[0];
    const follow = (branch: Branch | undefined, point: Point): Branch | undefined =>
      best(branch?.branches.filter((next) => next.game.lastMove!.point === point));
    const isSame = (other: Branch): boolean =>
      other.game.toPlay === game.toPlay && other.game.position.equals(game.position);
    return this.movesOf(game).reduce(follow, this.root) ?? best(this.all.filter(isSame));
  }

  private next({ isRight, branches }: Branch): Branch | undefined {
    return branches.find((branch) => branch.isRight === isRight);
  }

  /** Asks the solver, unless a move outside its region touches a stone and so may have changed its premises. */
  private *consult<Result>(
    game: Game,
    ask: (opinion: SolverJudge) => Work<Result>,
  ): Work<Result | undefined> {
    yield* this.prepare();
    const { opinion } = this;
    if (!opinion) return undefined;
    const { position } = this.start;
    const own = this.movesOf(game).filter((point, index) => index % 2 === 0 && point !== "pass");
    const isAloof = (point: Point): boolean =>
      neighbors(point, position).every((next) => !position.at(next) && !opinion.region.includes(next));
    if (!own.every((point) => opinion.region.includes(point) || isAloof(point))) return undefined;
    return yield* within(STEPS_PER_ANSWER, ask(opinion));
  }
}
