import type { Socket } from "./open-sockets.js";

const CHECK_EVERY = 5000;
const PROBE_AFTER = 20_000;
const GIVE_UP_AFTER = 40_000;

interface SilenceWatcher {
  /** The sockets whose silence matters now. With none, the watch stops and the room may hibernate. */
  watched(): Socket[];
  /** How much longer than others this socket may be silent. */
  leeway(socket: Socket): number;
  probe(socket: Socket): void;
  giveUp(socket: Socket): void;
}

/** Finds peers that vanished without closing their socket. */
export class SilenceWatch {
  private readonly heardAt = new WeakMap<Socket, number>();
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly watcher: SilenceWatcher) {}

  heard(socket: Socket, now: number): void {
    this.heardAt.set(socket, now);
    this.start();
  }

  start(): void {
    if (this.timer || this.watcher.watched().length === 0) return;
    const due = Date.now() + CHECK_EVERY;
    this.timer = setTimeout(() => this.check(due, Date.now()), CHECK_EVERY);
  }

  private check(due: number, now: number): void {
    this.timer = undefined;
    // If the room itself stood still, or the clock was set, the silence is not the peers'.
    const stalled = Math.abs(now - due) > CHECK_EVERY;
    for (const socket of this.watcher.watched()) {
      const heardAt = stalled ? undefined : this.heardAt.get(socket);
      const silence = now - (heardAt ?? now) - this.watcher.leeway(socket);
      if (heardAt === undefined) this.heardAt.set(socket, now);
      else if (silence >= GIVE_UP_AFTER) this.watcher.giveUp(socket);
      else if (silence >= PROBE_AFTER) this.watcher.probe(socket);
    }
    this.start();
  }
}
