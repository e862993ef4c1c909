// From ownership to a marking. Most chains are plainly alive or dead. For the doubtful ones it helps to know that
// the players thought the game over: so the marking is chosen whose count is most like the ownership, with a
// leaning toward one that leaves territory closed.
import { allChains, type Board, CELLS, EMPTY, findOwners, findRegions, ORTHOGONAL } from "../board/index.js";
import { SIGNS } from "../playout/playout.js";

/** A chain whose mean ownership is further from 0 than this is not in doubt. */
const DOUBTFUL = 0.25;
/** What a point gains by counting for someone. */
const CLOSED_BONUS = 0.15;

/** From +1 for a chain that surely lives to -1 for one that surely dies. */
export function lifeOf(board: Board, stones: number[], ownership: Float32Array): number {
  return (
    (SIGNS[board.stones[stones[0]]] * stones.reduce((sum, cell) => sum + ownership[cell], 0)) / stones.length
  );
}

/** By cell: 1 for a dead stone. */
export function markDead(board: Board, ownership: Float32Array): Uint8Array {
  let dead = new Uint8Array(CELLS);
  const doubtful: number[][] = [];
  for (const stones of allChains(board)) {
    const life = lifeOf(board, stones, ownership);
    if (life < 0) for (const stone of stones) dead[stone] = 1;
    if (Math.abs(life) < DOUBTFUL) doubtful.push(stones);
  }
  const units = [...groupsOf(board, doubtful), ...doubtful];
  let fit = fitOf(board, dead, ownership);
  for (let round = 0; round < 2; round++) {
    for (const stones of units) {
      for (const status of [0, 1]) {
        if (stones.every((stone) => dead[stone] === status)) continue;
        const changed = dead.slice();
        for (const stone of stones) changed[stone] = status;
        const changedFit = fitOf(board, changed, ownership);
        if (changedFit > fit) [dead, fit] = [changed, changedFit];
      }
    }
  }
  return dead;
}

function fitOf(board: Board, dead: Uint8Array, ownership: Float32Array): number {
  const owners = findOwners(
    board,
    findRegions(board, (stone) => dead[stone] === 1),
  );
  let fit = 0;
  for (const cell of board.cells) {
    if (owners[cell] !== EMPTY) fit += SIGNS[owners[cell]] * ownership[cell] + CLOSED_BONUS;
  }
  return fit;
}

/** The stones of each set of two or more chains of one side that are linked by shared liberties. */
function groupsOf(board: Board, chains: number[][]): number[][] {
  const sharesLiberty = (stones: number[], [head]: number[]): boolean =>
    board.stones[stones[0]] === board.stones[head] &&
    stones.some((stone) =>
      ORTHOGONAL.some(
        (step) => board.stones[stone + step] === EMPTY && board.touches(stone + step, board.chains[head]),
      ),
    );
  let groups: number[][] = [];
  for (const chain of chains) {
    const linked = groups.filter((group) => sharesLiberty(group, chain));
    groups = [...groups.filter((group) => !linked.includes(group)), [chain, ...linked].flat()];
  }
  return groups.filter((stones) => stones.length > board.chainSize(stones[0]));
}
