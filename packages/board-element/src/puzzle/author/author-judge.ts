import type { Work } from "@hinoki-go/engine/solver";
import { neighbors, type Game, type Point } from "@hinoki-go/rules";
import type { Notes, PuzzleJudge, Ruling } from "../judge.js";
import type { PuzzleOutcome } from "../outcome.js";
import { within, type SolverJudge } from "../solver-judge.js";
import { viewAround } from "../view.js";
import { moveOf, NoPuzzleError, strikeOut, type AuthorLine, type AuthorProblem } from "./lines.js";
import { secondOpinion, type SecondOpinion } from "./second-opinion.js";

/** In steps of the solver, each about a millisecond. */
const STEPS_PER_ANSWER = 800;

function allOf(root: AuthorLine): AuthorLine[] {
  const all = [root];
  for (const { next } of all) all.push(...next);
  return all;
}

/** The part of the board that the problem and its lines take up. */
function viewOf({ root, view }: AuthorProblem): Point[] {
  const { position } = root.cursor.game;
  const moves = allOf(root)
    .flatMap(({ cursor }) => cursor.game.lastMove?.point ?? [])
    .filter((point) => point !== "pass");
  const stones = [...position.stones("black"), ...position.stones("white")];
  if (!stones.length) return [];
  return view.length
    ? [...new Set([...view, ...moves])]
    : viewAround([...new Set([...stones, ...moves])], position);
}

/** How the author goes on: along a right line for as long as there is one. */
function sequelOf({ isRight, next }: AuthorLine): AuthorLine | undefined {
  return next.find((line) => line.isRight === isRight);
}

/** A position with no answer is a puzzle all the same if the solver finds one. */
export function* judgeFor(problem: AuthorProblem): Work<PuzzleJudge> {
  if (problem.root.next.length) return new AuthorJudge(problem);
  const opinion = yield* secondOpinion(problem.root, viewOf(problem));
  if (!opinion) throw new NoPuzzleError("no-puzzle");
  return opinion.judge;
}

/** The author's verdict wins. The solver judges the moves that have none, where it can prove them. */
class AuthorJudge implements PuzzleJudge {
  readonly start: Game;
  readonly view: Point[];
  private readonly root: AuthorLine;
  private readonly all: AuthorLine[];
  private readonly consulting: Work<SecondOpinion | undefined>;
  private opinion: SecondOpinion | undefined;

  constructor(problem: AuthorProblem) {
    this.root = problem.root;
    this.start = this.root.cursor.game;
    this.view = viewOf(problem);
    this.all = allOf(this.root);
    this.consulting = secondOpinion(this.root, this.view);
  }

  *prepare(): Work<void> {
    let step;
    while (!(step = this.consulting.next()).done) yield;
    if (!step.value) return;
    this.opinion = step.value;
    strikeOut(this.root, step.value.lost);
  }

  *rule(game: Game): Work<Ruling> {
    const line = yield* this.lineAt(game);
    const sequel = line && sequelOf(line);
    const reply = sequel && moveOf(sequel);
    if (line?.isRight) return sequel && sequelOf(sequel) ? { reply } : { verdict: "solved", reply };
    const byAuthor: Ruling = { verdict: "failed", reply };
    const isWrong = line?.stated === "wrong";
    // That verdict is the author's, so it does not wait for a solver that is still reading.
    if (isWrong && (reply || !this.opinion)) return byAuthor;

    const ruling = yield* this.consult(game, (judge) => judge.rule(game));
    // Where a ko is the best result, the solver cannot tell a good one from a bad one.
    const isProven = ruling && ruling.outcome !== "ko";
    if (isProven && ruling.verdict === "failed") return reply ? byAuthor : ruling;
    // An author who marks the right lines, and answers this one, means it to fail.
    const isRefuted = reply && this.root.stated === "right";
    const overrules = isProven && ruling.outcome !== "only-ko" && !this.opinion!.judge.isLoose;
    if (isWrong || (isRefuted && !overrules)) return byAuthor;
    return ruling && ruling.verdict !== "failed" ? ruling : { ...byAuthor, outcome: "unlisted" };
  }

  *line(game: Game): Work<(Point | "pass")[]> {
    const line = yield* this.lineAt(game);
    if (!line) return (yield* this.consult(game, (judge) => judge.line(game))) ?? [];
    const moves = [];
    for (let sequel = sequelOf(line); sequel; sequel = sequelOf(sequel)) moves.push(moveOf(sequel));
    return moves;
  }

  *outcome(game: Game): Work<PuzzleOutcome | undefined> {
    return this.find(game) ? undefined : yield* this.consult(game, (judge) => judge.outcome(game));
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
    return this.opinion?.judge.group(game) ?? [];
  }

  private movesOf(game: Game): Point[] {
    return game.moves.slice(this.start.moves.length).map(({ point }) => point);
  }

  /** Like `find`, but a choice among first moves that is only presumed waits for the solver's opinion. */
  private *lineAt(game: Game): Work<AuthorLine | undefined> {
    if (!this.root.stated && this.root.next.length > 1) yield* this.prepare();
    return this.find(game);
  }

  /** By the moves played, or else by the position, so that a line is recognised in another order too. */
  private find(game: Game): AuthorLine | undefined {
    const best = (matches: AuthorLine[] = []): AuthorLine | undefined =>
      matches.find(({ isRight }) => isRight) ?? matches[0];
    const follow = (line: AuthorLine | undefined, point: Point): AuthorLine | undefined =>
      best(line?.next.filter((each) => moveOf(each) === point));
    const isSame = ({ cursor }: AuthorLine): boolean =>
      cursor.game.toPlay === game.toPlay && cursor.game.position.equals(game.position);
    return this.movesOf(game).reduce(follow, this.root) ?? best(this.all.filter(isSame));
  }

  /** Asks the solver, unless a move outside its region touches a stone and so may have changed its premises. */
  private *consult<Result>(game: Game, ask: (judge: SolverJudge) => Work<Result>): Work<Result | undefined> {
    yield* this.prepare();
    if (!this.opinion) return undefined;
    const { judge, isSettled } = this.opinion;
    const { position } = this.start;
    const own = this.movesOf(game).filter((point, index) => index % 2 === 0 && point !== "pass");
    if (isSettled && !this.root.next.some((line) => moveOf(line) === own[0])) return undefined;
    const isAloof = (point: Point): boolean =>
      neighbors(point, position).every((next) => !position.at(next) && !judge.region.includes(next));
    if (!own.every((point) => judge.region.includes(point) || isAloof(point))) return undefined;
    return yield* within(STEPS_PER_ANSWER, ask(judge));
  }
}
