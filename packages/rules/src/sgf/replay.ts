import type { Color } from "../color.js";
import type { Game } from "../game.js";
import type { Move, Refusal } from "../move.js";
import { sortPoints, type Point } from "../point.js";
import { MAX_DEPTH, SgfError } from "./error.js";
import { komiOf } from "./komi.js";
import { gameValue, ReadNode, unwrap, type SgfNode } from "./node.js";
import { expandPoints, fromSgfMove, pointsOf } from "./points.js";
import { nextColor, startOf } from "./start.js";

/** Something wrong with a node, which is shown all the same. */
export interface RecordWarning {
  /** A refused move is played anyway, a bad point is left out, and a komi that cannot be read counts as 0. */
  readonly code: Refusal | "bad-point" | "bad-komi";
  readonly line: number;
  /** The point of a refused move, such as "D4", or else the property at fault, such as "B[zz]". */
  readonly detail: string;
}

/** A node of a record with the game as it stands there. */
export interface Step {
  readonly node: SgfNode;
  readonly game: Game;
  /** The node's move, if it has one. */
  readonly move: Move | undefined;
  readonly warnings: readonly RecordWarning[];
  readonly parent: Step | undefined;
  /** 0 at the root. */
  readonly depth: number;
}

/** What a node makes of the game before it. */
export type Replayed = Pick<Step, "game" | "move" | "warnings">;

type Warn = (code: RecordWarning["code"], detail: string) => void;

export function setsUp({ properties: { AB, AW, AE, PL } }: SgfNode): boolean {
  return !!(AB ?? AW ?? AE ?? PL);
}

function setUp(game: Game, node: SgfNode, warn: Warn): Game {
  if (!setsUp(node)) return game;
  const [black, white, empty] = ["AB", "AW", "AE"].map((name) =>
    expandPoints(node.properties[name] ?? [], game.position, (value) =>
      warn("bad-point", `${name}[${value}]`),
    ),
  );
  const named = unwrap(node.properties.PL?.[0]);
  const toPlay = /^[b1]/i.test(named) ? "black" : /^[w2]/i.test(named) ? "white" : nextColor(node);
  const edited = game.edit({ black, white, empty }, toPlay);
  // An edit ends the ko history, so one that changes nothing is dropped.
  return edited.toPlay === game.toPlay && edited.position.equals(game.position) ? game : edited;
}

function playMove(game: Game, color: Color, values: readonly string[] | undefined, warn: Warn): Game {
  if (!values) return game;
  const value = values[0] ?? "";
  const point = fromSgfMove(value, game.position);
  if (!point) {
    warn("bad-point", `${color === "black" ? "B" : "W"}[${value}]`);
    return game;
  }
  const refusal = game.refusal(point, color);
  if (refusal) warn(refusal, point);
  return game.force(point, color);
}

export function replayNode(node: SgfNode, before: Game, warnings: RecordWarning[] = []): Replayed {
  const warn: Warn = (code, detail) => {
    // One of each kind says enough, and a broken list of points can be very long.
    if (warnings.some((warning) => warning.code === code)) return;
    warnings.push({ code, line: ReadNode.lineOf(node), detail: detail.slice(0, 40) });
  };
  const { B, W } = node.properties;
  const ready = setUp(before, node, warn);
  // A missing semicolon leaves a move of each color in one node.
  const game =
    W && ready.toPlay === "white"
      ? playMove(playMove(ready, "white", W, warn), "black", B, warn)
      : playMove(playMove(ready, "black", B, warn), "white", W, warn);
  return { game, move: game === ready ? undefined : game.lastMove, warnings };
}

function enter(node: SgfNode, before: Game, parent?: Step, known?: RecordWarning[]): Step {
  const depth = parent ? parent.depth + 1 : 0;
  if (depth >= MAX_DEPTH) throw new SgfError("too-long", ReadNode.lineOf(node));
  const { game, move, warnings } = replayNode(node, before, known);
  return { node, game, move, warnings, parent, depth };
}

/**
 * Starts replaying a record, with its own size, komi, handicap and rules.
 * @throws SgfError if it is not a game of Go on a board of up to 25×25.
 */
export function firstStep(root: SgfNode): Step {
  const { komi } = komiOf(root);
  const detail = `KM[${gameValue(root, "KM")?.slice(0, 36)}]`;
  const warning = { code: "bad-komi", line: ReadNode.lineOf(root), detail } as const;
  return enter(root, startOf(root, komi ?? 0), undefined, komi === undefined ? [warning] : []);
}

/**
 * Goes on to a child of the step's node: by default the first. Gives `undefined` if there is no such child.
 * @throws SgfError past 200,000 nodes.
 */
export function nextStep(step: Step, child = 0): Step | undefined {
  const node = step.node.children[child];
  return node && enter(node, step.game, step);
}

/** Every step of the main line, from the root on. */
export function mainLine(root: SgfNode): Step[] {
  const steps: Step[] = [];
  for (let step: Step | undefined = firstStep(root); step; step = nextStep(step)) steps.push(step);
  return steps;
}

/**
 * The game at the end of the main line of a record. Moves that break the rules are
 * played anyway; `mainLine` tells which they are.
 * @throws SgfError, also for a move or stone that is not on the board.
 */
export function gameFromRecord(root: SgfNode): Game {
  const steps = mainLine(root);
  for (const { warnings } of steps) {
    const fault = warnings.find(({ code }) => code === "bad-point");
    if (fault) throw new SgfError("bad-point", fault.line, fault.detail);
  }
  return steps.at(-1)!.game;
}

/** The stones that the step's node marks as dead, by counting their points as the opponent's territory. */
export function deadStonesOf({ node, game: { position } }: Step): Point[] {
  const under = (name: string, color: Color): Point[] =>
    pointsOf(node, name, position).filter((point) => position.at(point) === color);
  return sortPoints([...under("TB", "white"), ...under("TW", "black")]);
}
