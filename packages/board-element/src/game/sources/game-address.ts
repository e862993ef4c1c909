import type { Color } from "@hinoki-go/rules";
import { MATCH_VERSION, type MatchEvent } from "@hinoki-go/rules/match";

const TIMEOUT_MS = 15_000;

export interface GameAddress {
  origin: string;
  id: string;
}

/** What a site says of a game: the part of `GET /api/games/ID` that a viewer needs. */
export interface WatchedGameInfo extends Record<Color, { name: string; rank: string }> {
  id: string;
  status: "set-up" | "cancelled" | "running" | "finished";
  /** The path of the room's socket. */
  socket: string;
  /** Present once the game is finished. */
  events?: MatchEvent[];
}

/** Reads the address of a game's page, or of its frame. */
export function readGameAddress(url: string): GameAddress | undefined {
  try {
    const { origin, protocol, pathname } = new URL(url, document.baseURI);
    const id = /\/game\/([\w-]{1,64})\/?$/.exec(pathname)?.[1];
    return id && /^https?:$/.test(protocol) ? { origin, id } : undefined;
  } catch {
    return undefined;
  }
}

export async function fetchGameInfo(
  { origin, id }: GameAddress,
  signal: AbortSignal,
): Promise<WatchedGameInfo | "not-found" | "unreachable"> {
  // Not AbortSignal.any, which needs Safari 17.4.
  const request = new AbortController();
  const abort = (): void => request.abort();
  const timer = setTimeout(abort, signal.aborted ? 0 : TIMEOUT_MS);
  signal.addEventListener("abort", abort);
  try {
    const response = await fetch(`${origin}/api/games/${id}?matchVersion=${MATCH_VERSION}`, {
      signal: request.signal,
      credentials: "omit",
      referrerPolicy: "no-referrer",
    });
    if (!response.ok) return response.status === 404 ? "not-found" : "unreachable";
    const info = (await response.json()) as WatchedGameInfo;
    // Anything else that answers at this address is no site of ours.
    return typeof info.id === "string" && typeof info.socket === "string" ? info : "not-found";
  } catch {
    return "unreachable";
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", abort);
  }
}
