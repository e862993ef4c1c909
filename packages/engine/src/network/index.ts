import { loadNetworkFiles } from "./files.js";
import { createNetwork, type Network } from "./network.js";

export type { Evaluation, Network } from "./network.js";

/** Undefined where WebAssembly is missing or forbidden, or the weights cannot be fetched. */
export async function loadNetwork(): Promise<Network | undefined> {
  const files = await loadNetworkFiles();
  return files && createNetwork(files);
}
