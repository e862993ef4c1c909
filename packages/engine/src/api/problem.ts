import { isPoint, opponent, type Color, type Game, type Move, type Point } from "@hinoki-go/rules";
import { commentOf, firstStep, marksOf, nextStep, readSgfText, SgfError } from "@hinoki-go/rules/sgf";
import type { SolveInput } from "../jobs/solve.js";
import type { SolveOptions } from "../solver/solution.js";
import { rankTargets } from "../solver/framing/ranking.js";
import { likelyTargets } from "../solver/framing/target.js";
import { EngineError } from "./error.js";
import { readGame } from "./game-data.js";
import { describe, JOB_OPTIONS, oneOf, type Requirement } from "./options.js";

const DEFAULT_TIME_MS = 10_000;

const isText = (value: unknown): boolean => typeof value === "string";

export const SOLVE_OPTIONS = {
  signal: JOB_OPTIONS.signal,
  onProgress: JOB_OPTIONS.onProgress,
  timeMs: JOB_OPTIONS.timeMs,
  target: [isText, 'a point such as "D4"'],
  toPlay: oneOf(["black", "white"]),
  region: [
    (value) => Array.isArray(value) && value.length <= 361 && value.every(isText),
    "a list of up to 361 points",
  ],
} satisfies Record<string, Requirement>;

interface Posed {
  game: Game;
  marked: Point[];
  toPlay?: Color;
  /** What a comment asks of the side to play. */
  goal?: "kill" | "live" | undefined;
  /** The move that was played last, or the first of the record's answer. */
  near?: Point | undefined;
}

const GOALS = {
  kill: /\b(to (play and )?(kill|capture)|tötet|fängt)\b|黑先白死|黒先白死|白先[黑黒]死|先[杀殺]/i,
  live: /\b(to (play and )?(live|make life)|lebt)\b|先([黑黒白]?活|生)/i,
};

function goalIn(comment: string): Posed["goal"] {
  const [goal, other] = (["kill", "live"] as const).filter((each) => GOALS[each].test(comment));
  return other ? undefined : goal;
}

function pointOf(move: Move | undefined): Point | undefined {
  return move?.point === "pass" ? undefined : move?.point;
}

/** A problem is what a record sets up; its moves are the answer. Only a record with no set-up is played to its end. */
function readProblem(text: string): Posed {
  let step = firstStep(readSgfText(text)[0]!);
  const steps = [step];
  for (let next = nextStep(step); next && !next.move; next = nextStep(next)) steps.push((step = next));
  const { position } = step.game;
  if (!position.stones("black").length || !position.stones("white").length)
    return { game: readGame(text), marked: [] };
  const fault = steps.flatMap(({ warnings }) => warnings).find(({ code }) => code === "bad-point");
  if (fault) throw new SgfError("bad-point", fault.line, fault.detail);

  const marks = steps.flatMap(({ node }) => marksOf(node, position)).filter(({ type }) => type !== "label");
  const crosses = marks.filter(({ type }) => type === "cross");
  const isSaid = step.node.children.length || step.move || steps.some(({ node }) => node.properties.PL);
  const comment = steps.map(({ node }) => commentOf(node)).join();
  const whiteFirst = /\b(white to|white first|weiß am zug)|白先/i.test(comment);
  // One circle mostly shows the last move.
  const isLastMove = marks.length === 1 && marks[0]!.type === "circle";
  return {
    game: readGame(step.game),
    marked: (crosses.length || isLastMove ? crosses : marks).map(({ point }) => point),
    toPlay: !isSaid && whiteFirst ? "white" : undefined,
    goal: goalIn(comment),
    near: isLastMove ? marks[0]!.point : pointOf(nextStep(step)?.move),
  };
}

function pose(source: Game | string): Posed {
  try {
    return typeof source === "string" ? readProblem(source) : { game: readGame(source), marked: [] };
  } catch (cause) {
    if (!(cause instanceof SgfError)) throw cause;
    const code = cause.code === "bad-size" ? "size" : "record";
    throw new EngineError(code, `The record cannot be read. ${cause.message}`, { cause });
  }
}

export function poseProblem(source: Game | string, options: SolveOptions): SolveInput {
  const { game, marked, goal, near = pointOf(game.lastMove), toPlay: said = game.toPlay } = pose(source);
  const { position, previous, lastMove } = game;
  const { toPlay = said, timeMs = DEFAULT_TIME_MS } = options;
  const checked = (point: string): Point => {
    if (isPoint(point.toUpperCase(), position)) return point.toUpperCase();
    throw new EngineError(
      "option",
      `${describe(point)} is not a point of this ${position.width}×${position.height} board.`,
    );
  };
  const target = options.target === undefined ? undefined : checked(options.target);
  if (target && !position.at(target))
    throw new EngineError("option", `There is no stone on the target, ${target}.`);
  const isMarked = new Set(marked.flatMap((point) => position.at(point) ?? [])).size === 1;
  const defender = goal && (goal === "live" ? said : opponent(said));
  const targets = target
    ? [target]
    : isMarked
      ? likelyTargets(position, marked)
      : rankTargets(position, { defender, near });
  if (!targets.length) throw new EngineError("record", "A problem needs stones of both colors.");
  const before =
    previous && lastMove?.color !== toPlay ? { diagram: `${previous.position}`, lastMove } : undefined;
  return { diagram: `${position}`, ...before, toPlay, targets, region: options.region?.map(checked), timeMs };
}
