import { fetchGameInfo, readGameAddress, type GameAddress } from "./game-address.js";
import { pause } from "../../element/pause.js";
import { RoomSource, type TicketSource } from "./room-source.js";
import type { Action, GameSource, SourceHost } from "./source.js";

const FEATURED = "featured";
/** How long a result stays before the next featured game, and how often a quiet site is asked for one. */
const NEXT_GAME_MS = 10_000;
const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 30_000;

/** Finds the game at an address and follows it. `featured` is one game after another. */
export class LiveSource implements GameSource {
  private readonly ended = new AbortController();
  private room: RoomSource | undefined;

  constructor(
    private readonly host: SourceHost,
    url: string,
    private readonly ticket?: TicketSource,
  ) {
    const address = readGameAddress(url);
    if (address) void this.follow(address);
    else host.fail("bad-address");
  }

  send(action: Action): void {
    this.room?.send(action);
  }

  close(): void {
    this.ended.abort();
    this.room?.close();
  }

  private async follow(address: GameAddress): Promise<void> {
    const { signal } = this.ended;
    const isFeatured = address.id === FEATURED;
    let shownId: string | undefined;
    for (let retry = FIRST_RETRY_MS; !signal.aborted;) {
      const info = await fetchGameInfo(address, signal);
      if (signal.aborted) return;
      if (info === "unreachable") {
        // A game on screen says itself that its connection is lost.
        if (!this.room) this.host.fail(info);
        await pause(retry, signal);
        retry = Math.min(2 * retry, LAST_RETRY_MS);
        continue;
      }
      retry = FIRST_RETRY_MS;
      if (info === "not-found" || info.status === "cancelled") {
        this.host.fail(isFeatured ? "no-featured" : "not-found");
        if (!isFeatured) return;
        shownId = undefined;
      } else if (info.id !== shownId) {
        this.room?.close();
        this.room = new RoomSource(this.host, address.origin, info, this.ticket);
        const isWhole = await this.room.over;
        if (isWhole && !isFeatured) return;
        // A room that closed before we saw the end has left the game with the site.
        shownId = isWhole ? info.id : undefined;
      }
      await pause(shownId || !this.room ? NEXT_GAME_MS : FIRST_RETRY_MS, signal);
    }
  }
}
