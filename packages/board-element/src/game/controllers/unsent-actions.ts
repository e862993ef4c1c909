import type { Point } from "@hinoki-go/rules";
import type { ReactiveController, ReactiveControllerHost } from "lit";
import { ownColor, waitingMove, type Action, type GameState } from "../sources/source.js";

interface KeptMove {
  point: Point | "pass";
  /** How many events the match had when the move was made. */
  seen: number;
}

/** Where storage is switched off or full, the move is only as safe as the page. */
function withStorage<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/**
 * Whoever loses the connection is likely to reload. A move that waits is kept in the tab's storage and sent
 * afterwards, if the position is still the same. For anything else that waits, the browser asks first.
 */
export class UnsentActions implements ReactiveController {
  private state: GameState | undefined;
  /** The seat whose kept move has been looked for. */
  private key: string | undefined;

  constructor(
    host: ReactiveControllerHost,
    private readonly send: (action: Action) => void,
  ) {
    host.addController(this);
  }

  follow(state: GameState | undefined): void {
    this.state = state;
    const seat = state && ownColor(state);
    if (!state?.room || !seat) return;
    const key = `hinoki:unsent-move:${seat}:${state.room.url}`;
    if (key !== this.key) this.resend(key, state);
    this.key = key;
    const point = waitingMove(state.room);
    const kept = point && JSON.stringify({ point, seen: state.events.length } satisfies KeptMove);
    withStorage((storage) => (kept ? storage.setItem(key, kept) : storage.removeItem(key)));
  }

  hostConnected(): void {
    addEventListener("beforeunload", this.askFirst);
  }

  hostDisconnected(): void {
    removeEventListener("beforeunload", this.askFirst);
  }

  private resend(key: string, { events, match }: GameState): void {
    const kept = withStorage((storage) => JSON.parse(storage.getItem(key) ?? "null") as KeptMove | null);
    if (!kept || match.phase !== "playing" || events.length < kept.seen) return;
    if (events.slice(kept.seen).some(({ type }) => type === "played" || type === "undone")) return;
    // Sending changes the state, which the host is just now showing.
    queueMicrotask(() => this.send({ type: "play", point: kept.point }));
  }

  private readonly askFirst = (event: Event): void => {
    const room = this.state?.room;
    if (room && !room.connected && room.waiting?.some(({ type }) => type !== "play")) event.preventDefault();
  };
}
