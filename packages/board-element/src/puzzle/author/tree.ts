import type { Color, Game, Point } from "@hinoki-go/rules";
import {
  firstStep,
  marksOf,
  nextStep,
  pointsOf,
  SgfError,
  type SgfNode,
  type Step,
} from "@hinoki-go/rules/sgf";
import type { Notes } from "../judge.js";
import { isChoice, remarkOf, verdictOf } from "./verdicts.js";

const MOST_MOVES = 20_000;
const LONGEST_LINE = 400;
/** Without stones set up, a verdict this early still makes a quiz of a record. Later it is a game's commentary. */
const QUIZ_MOVES = 30;

/** A position of the author's tree. */
export interface Branch extends Notes {
  readonly game: Game;
  readonly verdict: "right" | "wrong" | undefined;
  /** Whether a line through here is marked as right. */
  readonly hasRight: boolean;
  readonly branches: Branch[];
  /** Whether the player is still on a right line here. */
  isRight: boolean;
}

export interface Tree {
  readonly root: Branch;
  /** The corners that the author asks to be shown, if any. */
  readonly view: Point[];
}

export class NoPuzzleError extends Error {
  constructor(readonly code: "no-puzzle" | "no-answer" | "too-large") {
    super(code);
  }
}

function childrenOf(step: Step): Step[] {
  return step.node.children.map((_, index) => nextStep(step, index)!);
}

function setsUp({ properties }: SgfNode): boolean {
  return !!(properties.AB ?? properties.AW);
}

/** Where each problem of a file begins: at a record's root, or at each branch that sets up stones of its own. */
export function listProblems(records: SgfNode[]): (() => Step)[] {
  return records.flatMap((record) => {
    const isCollection = record.children.length > 1 && record.children.every(setsUp);
    return isCollection
      ? record.children.map((_, index) => () => nextStep(firstStep(record), index)!)
      : [() => firstStep(record)];
  });
}

/** A node with the moveless nodes after it, which only add stones, words or marks. */
function runFrom(step: Step): Step[] {
  const run = [step];
  for (let next = nextStep(step); next && !next.move && run.length < LONGEST_LINE; next = nextStep(next)) {
    if (next.parent!.node.children.length > 1) break;
    run.push(next);
  }
  const fault = run.flatMap(({ warnings }) => warnings).find(({ code }) => code === "bad-point");
  if (fault) throw new SgfError("bad-point", fault.line, fault.detail);
  return run;
}

class TreeReader {
  private moves = 0;

  constructor(private readonly player: Color) {}

  read(run: Step[], depth: number): Branch {
    if (++this.moves > MOST_MOVES || depth > LONGEST_LINE) throw new NoPuzzleError("too-large");
    const last = run.at(-1)!;
    const { game } = last;
    const isPlayers = run[0]!.move?.color === this.player;
    const verdict = depth ? run.map(({ node }) => verdictOf(node, isPlayers)).find(Boolean) : undefined;
    const mover = depth && isPlayers ? game.toPlay : this.player;
    const branches = childrenOf(last)
      .flatMap((child) => (child.move || setsUp(child.node) ? child : childrenOf(child)))
      .filter(({ move }) => move?.color === mover && (move.point !== "pass" || mover !== this.player))
      .sort((a, b) => +isChoice(b.node) - +isChoice(a.node))
      .map((child) => this.read(runFrom(child), depth + 1));
    return {
      game,
      verdict,
      hasRight: verdict === "right" || (verdict !== "wrong" && branches.some(({ hasRight }) => hasRight)),
      branches,
      isRight: false,
      marks: run.flatMap(({ node }) => marksOf(node, game.position)),
      comment: run
        .map(({ node }) => remarkOf(node))
        .filter(Boolean)
        .join("\n"),
    };
  }

  /** Lines marked as right are right. Below the last such mark, or with none at all, the main line is. */
  settle(branch: Branch, isPresumed: boolean): boolean {
    const { verdict, branches } = branch;
    if (verdict === "wrong") return false;
    const isMarkedBelow = branches.some(({ hasRight }) => hasRight);
    const presumes = !isMarkedBelow && (isPresumed || verdict === "right");
    // An author who marks the wrong moves means the others to be right.
    const marksWrong = branches.some((next) => next.verdict === "wrong");
    for (const next of branches) {
      const isAlternative =
        next.game.lastMove!.color === this.player && branches.some(({ isRight }) => isRight);
      this.settle(next, presumes && (marksWrong || !isAlternative));
    }
    const goesOn = branches.some(({ isRight }) => isRight);
    return (branch.isRight = goesOn || verdict === "right" || (presumes && !branches.length));
  }
}

function firstVerdictAt(branch: Branch): number {
  if (branch.verdict === "right") return 0;
  return 1 + Math.min(...branch.branches.filter(({ hasRight }) => hasRight).map(firstVerdictAt));
}

/** @throws NoPuzzleError, and SgfError for a point that is not on the board. */
export function readTree(first: Step): Tree {
  let run = runFrom(first);
  const named = run.some(({ node }) => node.properties.PL) ? run.at(-1)!.game.toPlay : undefined;
  const opening = nextStep(run.at(-1)!);
  const player = named ?? opening?.move?.color ?? run.at(-1)!.game.toPlay;
  // The opponent's move may be part of the question.
  if (opening?.move && childrenOf(run.at(-1)!).every(({ move }) => move?.color !== player)) {
    run = [...run, ...runFrom(opening)];
  }
  const reader = new TreeReader(player);
  const root = reader.read(run, 0);
  const { position } = root.game;
  const isSetUp = position.stones("black").length && position.stones("white").length;
  if (!isSetUp && firstVerdictAt(root) > QUIZ_MOVES) throw new NoPuzzleError("no-puzzle");
  if (!reader.settle(root, true)) throw new NoPuzzleError("no-answer");
  return { root, view: run.flatMap(({ node }) => pointsOf(node, "VW", position)) };
}
