import type { Color, Point } from "@hinoki-go/rules";
import { Cursor } from "@hinoki-go/rules/record";
import { marksOf, pointsOf, SgfError, type SgfNode } from "@hinoki-go/rules/sgf";
import type { Notes } from "../judge.js";
import { isChoice, remarkOf, verdictOf, type AuthorVerdict } from "./verdicts.js";

const MOST_MOVES = 20_000;
const LONGEST_LINE = 400;
/** Without stones set up, a verdict this early still makes a quiz of a record. Later it is a game's commentary. */
const QUIZ_MOVES = 30;

/** A place in the author's record, after a move or at the start, and what the author makes of it. */
export interface AuthorLine extends Notes {
  readonly cursor: Cursor;
  /** The move's node, and the moveless ones that follow it up to `cursor`. */
  readonly nodes: readonly Cursor[];
  /** Where a verdict on this move is written. */
  readonly verdictNodes: readonly Cursor[];
  /** What is written at this very move. */
  readonly verdict: AuthorVerdict | undefined;
  /** What follows from all that is written before it and after it. */
  stated: AuthorVerdict | undefined;
  /** Whether the player is still on a right line here: a stated one, or else the one that is presumed. */
  isRight: boolean;
  readonly next: AuthorLine[];
}

export interface AuthorProblem {
  readonly root: AuthorLine;
  /** The corners that the author asks to be shown, if any. */
  readonly view: Point[];
}

export class NoPuzzleError extends Error {
  constructor(readonly code: "no-puzzle" | "no-answer" | "too-large") {
    super(code);
  }
}

function addsStones({ properties }: SgfNode): boolean {
  return !!(properties.AB ?? properties.AW);
}

function isCollection({ children }: SgfNode): boolean {
  return children.length > 1 && children.every(addsStones);
}

/** Where the problem begins that the cursor is in. */
export function problemAround(cursor: Cursor): Cursor {
  return cursor.step((isCollection(cursor.record.root) ? 1 : 0) - cursor.depth);
}

/** Where each problem of a file begins: at a record's root, or at each branch that sets up stones of its own. */
export function listProblems(records: SgfNode[]): (() => Cursor)[] {
  return records.flatMap((record) => {
    let root: Cursor | undefined;
    const open = (): Cursor => (root ??= Cursor.open(record));
    return isCollection(record) ? record.children.map((_, index) => () => open().children[index]!) : [open];
  });
}

export function moveOf({ cursor }: AuthorLine): Point | "pass" {
  return cursor.game.lastMove!.point;
}

/** A node with the moveless nodes after it, which only add stones, words or marks. */
function runFrom(first: Cursor): Cursor[] {
  const run = [first];
  while (run.length < LONGEST_LINE) {
    const [next, other] = run.at(-1)!.children;
    if (!next || next.move || other) break;
    run.push(next);
  }
  const fault = run.flatMap(({ warnings }) => warnings).find(({ code }) => code === "bad-point");
  if (fault) throw new SgfError("bad-point", fault.line, fault.detail);
  return run;
}

class LineReader {
  private count = 0;

  constructor(private readonly player: Color) {}

  /** `headings` are the moveless nodes with which this line's variation begins. */
  read(run: Cursor[], headings: Cursor[], depth: number, isAfterWrong: boolean): AuthorLine {
    const { player } = this;
    const cursor = run.at(-1)!;
    const { moves, asides } = this.variationsAfter(cursor, depth);
    const isPlayers = run[0]!.move?.color === player;
    const said = [...run, ...asides, ...headings];
    const verdicts = depth
      ? said.map((at) => verdictOf(at.node, player, isPlayers || headings.includes(at)))
      : [];
    const verdict = verdicts.find(Boolean);
    const isWrong = isAfterWrong || verdict === "wrong";
    const mover = depth && isPlayers ? cursor.game.toPlay : player;
    const next = moves
      .filter(([{ move }]) => move!.color === mover && (move!.point !== "pass" || mover !== player))
      .sort(([a], [b]) => +isChoice(b.node) - +isChoice(a.node))
      .map(([first, ...before]) => this.read(runFrom(first), before, depth + 1, isWrong));
    const hasRight = verdict === "right" || next.some(({ stated }) => stated === "right");
    const followed = mover === player ? next : next.slice(0, 1);
    const endsWrong = followed.length > 0 && followed.every(({ stated }) => stated === "wrong");
    return {
      cursor,
      nodes: run,
      verdictNodes: said.filter((_, index) => verdicts[index]),
      verdict,
      stated: isWrong ? "wrong" : hasRight ? "right" : endsWrong ? "wrong" : undefined,
      isRight: false,
      next,
      marks: run.flatMap(({ node }) => marksOf(node, cursor.game.position)),
      comment: [...run, ...(depth ? asides : [])]
        .map(({ node }) => remarkOf(node))
        .filter(Boolean)
        .join("\n"),
    };
  }

  /** The next moves, each with its headings; and the variations with no move at all, which speak of the last one. */
  private variationsAfter(
    cursor: Cursor,
    depth: number,
  ): { moves: [Cursor, ...Cursor[]][]; asides: Cursor[] } {
    const moves: [Cursor, ...Cursor[]][] = [];
    const asides: Cursor[] = [];
    const look = (from: Cursor, headings: Cursor[]): void => {
      for (const child of from.children) {
        if (++this.count > MOST_MOVES || depth + headings.length >= LONGEST_LINE)
          throw new NoPuzzleError("too-large");
        if (child.move) moves.push([child, ...headings]);
        else if (addsStones(child.node)) continue;
        else if (child.node.children.length) look(child, [...headings, child]);
        else asides.push(...headings, child);
      }
    };
    look(cursor, []);
    return { moves, asides };
  }
}

/** Lines marked as right are right. Below the last such mark, or with none at all, the main line is. */
function settle(line: AuthorLine, player: Color, isPresumed: boolean): boolean {
  const { verdict, stated, next } = line;
  const isMarkedBelow = next.some((each) => each.stated === "right");
  const presumes = stated !== "wrong" && !isMarkedBelow && (isPresumed || verdict === "right");
  // An author who marks the wrong moves means the others to be right.
  const marksWrong = next.some((each) => each.verdict === "wrong");
  let goesOn = false;
  for (const each of next) {
    const isAlternative = goesOn && line.cursor.game.toPlay === player;
    if (settle(each, player, presumes && (marksWrong || !isAlternative))) goesOn = true;
  }
  return (line.isRight = goesOn || stated === "right" || (presumes && !next.length));
}

/** Takes first moves that were only presumed right, or not judged at all, to be wrong, and presumes anew. */
export function strikeOut(root: AuthorLine, lost: readonly AuthorLine[]): void {
  for (const line of lost) line.stated = "wrong";
  settle(root, root.cursor.game.toPlay, true);
}

function endOf(line: AuthorLine): AuthorLine {
  return line.next[0] ? endOf(line.next[0]) : line;
}

/**
 * Some authors put TE on the last move of the right line, whoever makes it, and others on a refutation. It is taken
 * for the first, and its line for the main one, unless the main line ends as solutions do: with the player's move.
 */
function promotePraised({ next }: AuthorLine, player: Color): void {
  const isPraised = (line: AuthorLine): boolean => !!endOf(line).cursor.node.properties.TE;
  if (next[0] && endOf(next[0]).cursor.game.toPlay === player)
    next.sort((a, b) => +isPraised(b) - +isPraised(a));
}

function firstVerdictAt(line: AuthorLine): number {
  if (line.verdict === "right") return 0;
  return 1 + Math.min(...line.next.filter(({ stated }) => stated === "right").map(firstVerdictAt));
}

/**
 * The lines as they stand, whether or not they make a puzzle yet.
 * @throws NoPuzzleError if there are too many, and SgfError for a point that is not on the board.
 */
export function readLines(first: Cursor): AuthorProblem {
  let run = runFrom(first);
  const { game, children } = run.at(-1)!;
  const [opening] = children;
  const isNamed = run.some(({ node }) => node.properties.PL);
  const player = isNamed
    ? game.toPlay
    : ((opening?.move ?? opening?.children[0]?.move)?.color ?? game.toPlay);
  // The opponent's move may be part of the question.
  if (opening?.move && children.every(({ move }) => move?.color !== player))
    run = [...run, ...runFrom(opening)];
  const root = new LineReader(player).read(run, [], 0, false);
  const { position } = root.cursor.game;
  if (!root.stated) promotePraised(root, player);
  settle(root, player, true);
  return { root, view: run.flatMap(({ node }) => pointsOf(node, "VW", position)) };
}

/** @throws NoPuzzleError, and SgfError for a point that is not on the board. */
export function readProblem(first: Cursor): AuthorProblem {
  const problem = readLines(first);
  const { root } = problem;
  const { position } = root.cursor.game;
  const isSetUp = position.stones("black").length && position.stones("white").length;
  if (!isSetUp && firstVerdictAt(root) > QUIZ_MOVES) throw new NoPuzzleError("no-puzzle");
  if (!root.isRight) throw new NoPuzzleError("no-answer");
  return problem;
}
