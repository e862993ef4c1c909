// Holds an author's lines against the solver. A finding says only what the solver has read out.
import type { Solution } from "@hinoki-go/engine";
import type { Color, Game, Move, Point } from "@hinoki-go/rules";
import type { NodeId } from "@hinoki-go/rules/record";
import { moveOf, type AuthorLine } from "../author/lines.js";

/** Beyond the start. Each may take seconds. */
const MOST_POSITIONS = 40;

type Fate = Exclude<Solution["result"], "unknown">;

/** Without a `target`, the solver chooses the group. */
export type Solve = (game: Game, target: Point | undefined) => Promise<Solution>;

export interface Finding {
  /** A first move that works and that the author lacks, has without calling it right, or calls wrong; or a right line that fails. */
  kind: "missing" | "unmarked" | "works" | "fails";
  /** From the start to the move in question. */
  moves: Move[];
  /** That move's node. For a missing move, the start's. */
  node: NodeId;
  fate: Fate;
  refutation?: Point | undefined;
  /** Whether the solver had to choose where the fight ends. */
  loose: boolean;
}

export interface Check {
  start: Solution;
  defender: Color;
  /** A pass gets as much as any move, so the question is probably another. */
  isSettled: boolean;
  findings: Finding[];
  /** How many of the player's moves on right lines the solver could not judge. */
  unchecked: number;
}

/** A stone of the longest marked chain, unless both colors are marked. */
function markedTarget({ marks, cursor }: AuthorLine): Point | undefined {
  const chains = marks
    .filter(({ type }) => type !== "label")
    .flatMap(({ point }) => cursor.game.position.chain(point) ?? []);
  if (chains.some(({ color }) => color !== chains[0]!.color)) return undefined;
  return chains.sort((a, b) => b.stones.length - a.stones.length)[0]?.stones[0];
}

function missedMoves(root: AuthorLine, { moves, result, loose, toPlay }: Solution): Finding[] {
  return moves.flatMap((point): Finding | [] => {
    const lines = root.next.filter((line) => moveOf(line) === point);
    if (point === "pass" || result === "unknown" || lines.some(({ isRight }) => isRight)) return [];
    const [line] = lines;
    const kind = !line ? "missing" : line.stated === "wrong" ? "works" : "unmarked";
    const node = (line ?? root).cursor.node.id;
    return { kind, moves: [{ color: toPlay, point }], node, fate: result, loose };
  });
}

export async function checkProblem(root: AuthorLine, solve: Solve): Promise<Check> {
  const { game } = root.cursor;
  const start = await solve(game, markedTarget(root));
  const { target, result, goal } = start;
  const defender = game.position.at(target)!;
  const aim = goal === "kill" ? "dies" : "lives";
  const isWon = result === aim || result === "ko";
  const isSettled = isWon && (await solve(game.play("pass"), target)).result === result;
  const findings = isWon && !isSettled ? missedMoves(root, start) : [];
  let unchecked = 0;
  let left = MOST_POSITIONS;

  // Breadth first, so that the limit cuts off the deepest moves.
  const pending = root.next.filter(({ isRight }) => isRight);
  for (const line of pending) {
    const { game: after, node } = line.cursor;
    if (after.position.at(target) !== defender) continue;
    const moves = after.moves.slice(game.moves.length);
    const isProven = isWon && moves.length === 1 && start.moves.includes(moveOf(line));
    if (after.toPlay !== game.toPlay && !isProven) {
      const answer = left-- > 0 ? await solve(after, target) : undefined;
      if (!answer || answer.result === "unknown") unchecked++;
      else if (answer.result !== aim && (answer.result !== "ko" || result === aim)) {
        const { result: fate, loose } = answer;
        const refutation = answer.moves.find((point) => point !== "pass");
        findings.push({ kind: "fails", moves, node: node.id, fate, refutation, loose });
        continue;
      } else if (answer.result === "ko" && result === "unknown") unchecked++;
    }
    pending.push(...line.next.filter(({ isRight }) => isRight));
  }
  return { start, defender, isSettled, findings, unchecked };
}
