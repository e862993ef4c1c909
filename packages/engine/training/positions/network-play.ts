// Moves as the shipped network would think of them.
import { type Board, PASS, type Random } from "../../src/board/index.js";
import { loadNetwork } from "../../src/network/index.js";

export const USUAL_KOMI = 7;

const loaded = await loadNetwork();
if (!loaded) throw new Error("The network does not load: run `npm run build` first.");
export const network = loaded;

/** Drawn from the policy, which a `temperature` above 1 flattens. */
export function networkMove(board: Board, temperature: number, random: Random): number {
  const { policy, pass } = network.evaluate(board, USUAL_KOMI);
  let chosen = PASS;
  let total = pass ** (1 / temperature);
  for (const cell of board.cells) {
    const weight = policy[cell] ** (1 / temperature);
    total += weight;
    if (random.fraction() * total < weight) chosen = cell;
  }
  return chosen;
}
