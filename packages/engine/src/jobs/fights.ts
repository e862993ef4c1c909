// The places on a finished board that a glance cannot judge, such as seki and capturing races, are read out.
import { allChains, BLACK, type Board, EDGE, EMPTY, findRegions, ORTHOGONAL } from "../board/index.js";
import { other, type Random, type Side, stonesOfChain, WHITE } from "../board/index.js";
import { FightSearch } from "../search/fight-search.js";
import type { JobWork } from "./job.js";
import { lifeOf } from "./marking.js";

/** A chain is settled if every opinion of its life is beyond this, on the same side. */
const SURE = 0.4;
/** With more room than this, a short search does worse than the network's glance. */
const MOST_EMPTY_CELLS = 12;
/** A living chain with at most this many liberties may be in a seki, so its eyes belong to the fight. */
const FEW_LIBERTIES = 4;
const LARGEST_EYE = 4;
const LARGE_GROUP = 10;
/** A reading that gives a chain less life than this has proven nothing. */
const READ_AS_ALIVE = 0.8;

export interface Fight {
  /** The chains in doubt, and the dead ones among them. */
  chains: number[][];
  /** Those chains, and all empty cells and short-winded neighbours that matter to them. */
  cells: number[];
}

/** Each fight is a region, walled in by living stones, in which the `opinions` of some chain differ or waver. */
export function findFights(board: Board, opinions: Float32Array[]): Fight[] {
  const chains = allChains(board).map((stones) => {
    const lives = opinions.map((ownership) => lifeOf(board, stones, ownership));
    return { stones, isAlive: Math.min(...lives) > SURE, isDead: Math.max(...lives) < -SURE };
  });
  const living = new Set(chains.flatMap(({ stones, isAlive }) => (isAlive ? stones : [])));
  const eyes = findRegions(board).filter(({ cells }) => cells.length <= LARGEST_EYE);
  const emptyIn = (cells: number[]): number => cells.filter((cell) => board.stones[cell] === EMPTY).length;
  return findRegions(board, (stone) => !living.has(stone)).flatMap(({ cells }) => {
    const inside = chains.filter(({ stones }) => cells.includes(stones[0]));
    if (inside.every(({ isDead }) => isDead) || emptyIn(cells) > MOST_EMPTY_CELLS) return [];
    const pressed = neighborsOf(board, cells).filter(
      (cell) => living.has(cell) && board.liberties(cell) <= FEW_LIBERTIES,
    );
    const walls = pressed.flatMap((stone) => stonesOfChain(board, stone));
    const beside = neighborsOf(board, walls);
    const theirEyes = eyes.flatMap(({ cells }) => (cells.some((cell) => beside.includes(cell)) ? cells : []));
    return {
      chains: inside.map(({ stones }) => stones),
      cells: [...new Set([...cells, ...walls, ...theirEyes])],
    };
  });
}

function neighborsOf(board: Board, cells: number[]): number[] {
  const all = new Set(cells.flatMap((cell) => [...ORTHOGONAL].map((step) => cell + step)));
  return [...all].filter((cell) => board.stones[cell] !== EDGE);
}

/**
 * Reads a fight from `starts`, the same board with either side to play, and returns the stones that live.
 * A death says little, because the confined board leaves out the ways to connect or break out.
 */
export function* findLife(
  { chains, cells }: Fight,
  starts: Board[],
  random: Random,
  simulations: number,
): JobWork<number[], never> {
  const [board] = starts;
  const readings: Float32Array[] = [];
  for (const start of starts)
    readings[start.toPlay] = yield* new FightSearch(start.clone().confine(cells), random).read(simulations);
  const lifeIf = (stones: number[], first: Side): number => lifeOf(board, stones, readings[first]);
  return [BLACK, WHITE].flatMap((side) => {
    const savable = chains.filter(
      (stones) => board.stones[stones[0]] === side && lifeIf(stones, side) > READ_AS_ALIVE,
    );
    // Where the first move decides, both players have overlooked it. People then keep a group, and give up strays.
    const isLarge = savable.flat().length >= LARGE_GROUP;
    return savable.filter((stones) => isLarge || lifeIf(stones, other(side)) > READ_AS_ALIVE).flat();
  });
}
