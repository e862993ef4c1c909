import type { Board, Side } from "../board/index.js";
import type { NetworkFiles } from "./files.js";

export interface Network {
  evaluate(
    board: Board,
    context: { toPlay: Side; komi: number; recent: number[]; symmetry: number },
  ): { policy: Float32Array; pass: number; winRate: number; score: number; ownership: Float32Array };
}

/** Undefined where WebAssembly is forbidden, and until there are weights. */
export async function createNetwork(_files: NetworkFiles): Promise<Network | undefined> {
  return undefined;
}
