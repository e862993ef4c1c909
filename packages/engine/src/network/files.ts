export type NetworkFiles = Record<string, string>;

/** Undefined until there are weights. */
export async function loadNetworkFiles(): Promise<NetworkFiles | undefined> {
  return undefined;
}
