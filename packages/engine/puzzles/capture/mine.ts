import { Position, type Point } from "@hinoki-go/rules";
import {
  BLACK,
  EMPTY,
  ladderAttack,
  libertiesAfter,
  WHITE,
  type Board,
  type Random,
  type Side,
} from "../../src/board/index.js";
import type { Network } from "../../src/network/index.js";
import type { CaptureIdea } from "../../src/puzzles/capturing.js";
import { pointOf } from "../../src/solver/capture/capture-solver.js";
import { TacticalSearch, type TacticalProof } from "../../src/solver/capture/search.js";
import { foesOf, libertiesOf, STEPS, type Zone } from "../../src/solver/capture/zones.js";
import { draftOf, type CaptureDraft } from "./prove.js";
import { drawSkeleton, lineAt, type Skeleton } from "./skeleton.js";

const EMPTY_BOARD = Position.empty(9);
/** In positions: what a first look at a skeleton is given. */
const GLANCE = 400;
/** More stones than this hide the point from a beginner. */
const MOST_STONES = 24;

function glance({ board, targets }: Skeleton, toPlay: Side, depth: number): TacticalProof | undefined {
  // White has to get well clear, with a liberty more than the puzzle will ask for.
  const liberties = Math.max(3, board.liberties(targets[0]) + 1) + (toPlay === WHITE ? 1 : 0);
  board.toPlay = toPlay;
  const proof = new TacticalSearch({ targets, defender: WHITE, liberties }, toPlay).prove(
    board,
    depth,
    GLANCE,
  );
  return proof === "paused" ? undefined : proof;
}

/** A move off the chain's liberties after which every run is caught by ataris, where ataris alone catch nothing. */
function netOf(skeleton: Skeleton): TacticalProof | undefined {
  const { board, targets } = skeleton;
  const liberties = libertiesOf(board, targets[0]);
  if (liberties.some((cell) => libertiesAfter(board, cell, WHITE, 4) > 3) || ladderAttack(board, targets[0]))
    return undefined;
  const goal = { targets, defender: WHITE, liberties: 3 };
  for (const move of new Set(liberties.flatMap((cell) => STEPS.map((step) => cell + step)))) {
    if (board.stones[move] !== EMPTY || liberties.includes(move)) continue;
    const after = board.clone();
    after.play(move, BLACK);
    const proof = new TacticalSearch(goal, BLACK).prove(after, 0, GLANCE);
    if (typeof proof === "object") return { ...proof, move, zone: proof.zone.copy().add(move) };
  }
  return undefined;
}

/** Whether the first move of a capture looks like the idea. */
function suits(
  idea: CaptureIdea,
  { board, targets: [target] }: Skeleton,
  { move, size }: TacticalProof,
): boolean {
  const isOnLiberty = board.touches(move, target);
  if (idea === "net") return !isOnLiberty;
  if (idea === "snapback") return isOnLiberty && libertiesAfter(board, move, BLACK, 2) === 1;
  return idea === "ladder" ? size >= 11 : idea === "capturing race" || size < 8;
}

/** Two chains with as many liberties each, of which neither can gain one. */
function isRace({ board, targets: [target] }: Skeleton): boolean {
  const isShutIn = (stone: number): boolean =>
    libertiesOf(board, stone).every(
      (cell) => libertiesAfter(board, cell, board.stones[stone], 5) <= board.liberties(stone),
    );
  const isRival = (foe: number): boolean =>
    board.chainSize(foe) > 1 && board.liberties(foe) === board.liberties(target) && isShutIn(foe);
  return isShutIn(target) && foesOf(board, target).some(isRival);
}

function stonesOf(board: Board, side: Side): number[] {
  return [...board.cells].filter((cell) => board.stones[cell] === side);
}

/** Lets the network play around the fight, outside its `zone`, until the colors are even as they are in a game. */
function dress(board: Board, zone: Zone, network: Network, random: Random): void {
  for (let extra = random.below(3); ;) {
    const lead = stonesOf(board, BLACK).length - stonesOf(board, WHITE).length;
    if (lead >= 0 && lead <= 1 && extra-- <= 0) return;
    board.toPlay = lead > 0 ? WHITE : BLACK;
    const { policy } = network.evaluate(board, 0);
    const isCalm = (cell: number): boolean => {
      const after = board.clone();
      after.play(cell);
      return (
        after.captureLead === board.captureLead &&
        [cell, ...foesOf(after, cell)].every((stone) => after.liberties(stone) > 1)
      );
    };
    const free = stonesOf(board, EMPTY).filter((cell) => !zone.has(cell) && lineAt(cell) > 1);
    const move = free.sort((a, b) => policy[b] - policy[a]).find(isCalm);
    if (!move) return;
    board.place(move, board.toPlay);
  }
}

/** Draws one fight at random, and makes a puzzle of it if it shows the idea. Most do not. */
export function minePuzzle(idea: CaptureIdea, network: Network, random: Random): CaptureDraft | undefined {
  const skeleton = drawSkeleton(idea, random);
  if (!skeleton) return undefined;
  const { board, targets } = skeleton;
  const liberties = board.liberties(targets[0]);
  if (idea === "capturing race" && !isRace(skeleton)) return undefined;
  const capture = idea === "net" ? netOf(skeleton) : glance(skeleton, BLACK, Math.max(0, liberties - 2));
  if (!capture || !suits(idea, skeleton, capture) || 2 * stonesOf(board, BLACK).length > MOST_STONES)
    return undefined;
  const escape = glance(skeleton, WHITE, idea === "capturing race" ? liberties + 1 : 3);
  if (!escape) return undefined;
  dress(board, capture.zone.copy().addZone(escape.zone), network, random);
  const points = (cells: number[]): Point[] => cells.map((cell) => pointOf(cell, EMPTY_BOARD));
  const position = EMPTY_BOARD.edit({
    black: points(stonesOf(board, BLACK)),
    white: points(stonesOf(board, WHITE)),
  });
  return draftOf(position, points(targets), idea, network);
}
