import type { Work } from "@hinoki-go/engine/solver";
import { Game, Position, type Point } from "@hinoki-go/rules";
import { groupWithin } from "../puzzle/group.js";
import type { Notes, PuzzleJudge, Ruling } from "../puzzle/judge.js";
import { SolverJudge } from "../puzzle/solver-judge.js";
import { viewAround } from "../puzzle/view.js";
import type { LifeAndDeathPuzzle, MistakePuzzle, OwnPuzzle } from "../review/own-puzzle.js";
import { Turn, turnPuzzle } from "./turn.js";

/** @throws RangeError if the puzzle names what is not on its board. */
export function judgeOfOwn(own: OwnPuzzle, turn: number): PuzzleJudge {
  return own.kind === "mistake" ? new MistakeJudge(own, turn) : lifeAndDeathJudge(own, turn);
}

function lifeAndDeathJudge(
  { diagram, toPlay, goal, target, region }: LifeAndDeathPuzzle,
  turn: number,
): SolverJudge {
  const position = Position.fromDiagram(diagram);
  const marked = position.chain(target)?.stones;
  if (!marked) throw new RangeError(`There is no stone at ${target}.`);
  const group = groupWithin(position, marked, region);
  const view = viewAround([...marked, ...region], position);
  const game = Game.start({ setup: position, toPlay });
  return new SolverJudge(turnPuzzle({ game, goal, marked, group, region, view }, turn), "enclosed");
}

// eslint-disable-next-line require-yield -- work that is already done
function* done<Result>(result: Result): Work<Result> {
  return result;
}

/** Judges one move, by what the review has found. */
export class MistakeJudge implements PuzzleJudge {
  readonly start: Game;
  readonly view: readonly Point[] = [];
  readonly endsAtMistake = true;
  /** The move of the game. */
  readonly played: Point;
  private readonly accepted: Point[];
  /** The best line and the punished one, each from the start. */
  private readonly lines: Point[][];

  constructor({ diagram, toPlay, played, accepted, line, punishment }: MistakePuzzle, by: number) {
    const position = Position.fromDiagram(diagram);
    const turn = new Turn(position, by);
    this.start = Game.start({ setup: turn.position(position), toPlay });
    this.played = turn.point(played);
    this.accepted = accepted.map(turn.point);
    this.lines = [line.length ? line : accepted.slice(0, 1), [played, ...punishment]].map((moves) =>
      moves.map(turn.point),
    );
  }

  prepare(): Work<void> {
    return done(undefined);
  }

  *rule(game: Game): Work<Ruling> {
    const [reply] = yield* this.line(game);
    return { verdict: this.accepted.includes(game.lastMove!.point) ? "solved" : "failed", reply };
  }

  line(game: Game): Work<Point[]> {
    const moves = game.moves.map(({ point }) => point);
    const known = this.lines.find((line) => moves.every((point, index) => line[index] === point));
    return done(known?.slice(moves.length) ?? []);
  }

  outcome(): Work<undefined> {
    return done(undefined);
  }

  notes(game: Game): Notes {
    const isMarked = game === this.start && this.played !== "pass";
    return { marks: isMarked ? [{ point: this.played, type: "cross" }] : [] };
  }

  group(): Point[] {
    return [];
  }
}
