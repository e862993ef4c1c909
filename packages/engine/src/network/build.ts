/** Writes the network's generated modules, of which there are none until there are weights. */
export async function generateNetwork(): Promise<void> {}
