import type { ReactiveController, ReactiveElement } from "lit";
import type { PuzzleListener } from "../puzzle/author/author-source.js";
import { loadPuzzle } from "../puzzle/collection.js";
import { judgeOf } from "../puzzle/judge-of.js";
import type { PuzzleJudge } from "../puzzle/judge.js";
import type { OwnPuzzle } from "../review/own-puzzle.js";
import { judgeOfOwn } from "./own-judge.js";
import { turnPuzzle } from "./turn.js";

type ExerciseHost = ReactiveElement & {
  puzzle: string | undefined;
  own: OwnPuzzle | undefined;
  turn: number;
};

/** Follows the element's properties to an own puzzle, else a shipped one, turned as they say. */
export class ExerciseSource implements ReactiveController {
  id: string | undefined;
  private wanted: string | undefined;

  constructor(
    private readonly host: ExerciseHost,
    private readonly listener: PuzzleListener,
  ) {
    host.addController(this);
  }

  hostUpdate(): void {
    const { own, puzzle, turn } = this.host;
    const wanted = JSON.stringify([own, puzzle, turn]);
    if (wanted === this.wanted) return;
    this.wanted = wanted;
    this.id = own ? undefined : `${puzzle ?? ""}`.trim();
    this.listener.posed(undefined);
    if (!own && !this.id) return;
    const { posed, failed } = this.listener;
    this.newJudge().then(
      (judge) => this.wanted === wanted && (judge ? posed(judge) : failed("no-such-puzzle")),
      (cause: unknown) => this.wanted === wanted && failed(own ? "no-puzzle" : "unreachable", cause),
    );
  }

  /** A judge does one piece of work at a time, so hints have one of their own. */
  async newJudge(): Promise<PuzzleJudge | undefined> {
    const { own, turn } = this.host;
    if (own) return judgeOfOwn(own, turn);
    const puzzle = await loadPuzzle(this.id!);
    return puzzle && judgeOf(turnPuzzle(puzzle, turn));
  }
}
