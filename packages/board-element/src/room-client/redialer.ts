/** For the address and the handshake together: what went into a dead connection must not hold up the next try. */
const CONNECT_MS = 10_000;
const LONGEST_PAUSE_MS = 5000;
/** A connection that lasted this long was a good one, and the next follows it at once. */
const STABLE_MS = 5000;

interface Dialing {
  WebSocket: unknown;
  address(): Promise<string>;
  receive(text: string): void;
  dropped(code?: number): void;
}

/** Opens one socket after another. `partysocket` does this too, and made every live embed 2.3 kB larger. */
export class Redialer {
  private socket: WebSocket | undefined;
  /** The pause before an attempt, and then its time limit. */
  private timer: ReturnType<typeof setTimeout> | undefined;
  private attempt: object | undefined;
  private openedAt = Infinity;
  private failures = 0;

  constructor(private readonly owner: Dialing) {
    this.dialAfter(0);
  }

  send(text: string): void {
    if (this.socket?.readyState === 1) this.socket.send(text);
  }

  /** Drops the connection or the attempt, and begins another after a pause that grows while they fail. */
  redial(code?: number): void {
    if (Date.now() - this.openedAt >= STABLE_MS) this.failures = 0;
    const pause = Math.min(1000 * this.failures++, LONGEST_PAUSE_MS);
    // By lot, so that a room's clients do not all come back in the same moment.
    this.dialAfter(pause * (1 - Math.random() / 2));
    this.owner.dropped(code);
  }

  /** Begins another attempt at once, as the network has changed. */
  hurry(): void {
    this.failures = 0;
    this.redial();
  }

  stop(): void {
    const { socket } = this;
    clearTimeout(this.timer);
    this.socket = this.attempt = undefined;
    this.openedAt = Infinity;
    socket?.close();
  }

  private dialAfter(pause: number): void {
    this.stop();
    this.timer = setTimeout(() => void this.dial(), pause);
  }

  private async dial(): Promise<void> {
    const attempt = (this.attempt = {});
    const isCurrent = (): boolean => attempt === this.attempt;
    this.timer = setTimeout(() => this.redial(), CONNECT_MS);
    try {
      const address = await this.owner.address();
      if (!isCurrent()) return;
      const socket = (this.socket = new (this.owner.WebSocket as typeof WebSocket)(address));
      socket.addEventListener("open", () => {
        if (!isCurrent()) return;
        clearTimeout(this.timer);
        this.openedAt = Date.now();
      });
      socket.addEventListener("message", ({ data }) => isCurrent() && this.owner.receive(data as string));
      socket.addEventListener("close", ({ code }) => isCurrent() && this.redial(code));
      socket.addEventListener("error", () => isCurrent() && this.redial());
    } catch {
      if (isCurrent()) this.redial();
    }
  }
}
