/** Why a file could not be had. */
export class LoadFailure extends Error {
  constructor(
    readonly code: "unreachable" | "too-large",
    readonly status?: number,
  ) {
    super(code);
  }
}

/** Fetches a file as bytes, since a record names its own encoding, and stops reading past `limit`. */
export async function download(url: string, limit: number, signal: AbortSignal): Promise<Uint8Array> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  try {
    const response = await fetch(url, { signal });
    if (!response.ok) throw new LoadFailure("unreachable", response.status);
    const reader = response.body?.getReader();
    let length = 0;
    for (let chunk; (chunk = (await reader?.read())?.value); chunks.push(chunk)) {
      if ((length += chunk.length) > limit) throw new LoadFailure("too-large");
    }
  } catch (error) {
    throw error instanceof LoadFailure ? error : new LoadFailure("unreachable");
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
