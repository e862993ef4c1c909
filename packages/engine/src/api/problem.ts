import { isPoint, type Color, type Game, type Point } from "@hinoki-go/rules";
import { commentOf, firstStep, marksOf, nextStep, readSgfText, SgfError } from "@hinoki-go/rules/sgf";
import type { SolveInput } from "../jobs/solve.js";
import type { SolveOptions } from "../solver/solution.js";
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
  const whiteFirst = /\b(white to|white first|weiß am zug)|白先/i.test(
    steps.map(({ node }) => commentOf(node)).join(),
  );
  return {
    game: readGame(step.game),
    marked: (crosses.length ? crosses : marks).map(({ point }) => point),
    toPlay: !isSaid && whiteFirst ? "white" : undefined,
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
  const { game, marked, toPlay: said = game.toPlay } = pose(source);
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
  const targets = target ? [target] : likelyTargets(position, marked);
  if (!targets.length) throw new EngineError("record", "A problem needs stones of both colors.");
  const before =
    previous && lastMove?.color !== toPlay ? { diagram: `${previous.position}`, lastMove } : undefined;
  return { diagram: `${position}`, ...before, toPlay, targets, region: options.region?.map(checked), timeMs };
}
