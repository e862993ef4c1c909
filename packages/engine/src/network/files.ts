import { startKernels } from "./kernels.js";

/** Both in base 64. */
export interface NetworkFiles {
  kernels: string;
  weights: string;
}

/** Undefined where WebAssembly cannot run, before the weights are fetched, and when they cannot be fetched. */
export async function loadNetworkFiles(): Promise<NetworkFiles | undefined> {
  try {
    const { kernels } = await import("./generated/network-kernels.js");
    if (!(await startKernels(kernels))) return undefined;
    const { weights } = await import("./generated/network-weights.js");
    return { kernels, weights };
  } catch {
    return undefined;
  }
}
