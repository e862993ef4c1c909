/** How long a ping may go unanswered before the connection counts as lost, and how much longer it is then kept. */
const DOUBT_MS = 2500;
const GIVE_UP_MS = 4000;

interface PulseOwner {
  ping(): void;
  /** Milliseconds from an answer to the next ping. */
  pause(): number;
  doubt(): void;
  giveUp(): void;
}

/** Finds a connection that has died without a word. It has two stages, so that a slow one is not torn down. */
export class Pulse {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isAsking = false;

  constructor(private readonly owner: PulseOwner) {}

  /** Pings now, unless an answer is still due. */
  check(): void {
    if (this.isAsking) return;
    this.isAsking = true;
    this.after(DOUBT_MS, () => {
      this.after(GIVE_UP_MS, () => this.owner.giveUp());
      this.owner.doubt();
    });
    this.owner.ping();
  }

  answered(): void {
    this.isAsking = false;
    this.after(this.owner.pause(), () => this.check());
  }

  stop(): void {
    this.isAsking = false;
    clearTimeout(this.timer);
  }

  private after(delay: number, then: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(then, delay);
  }
}
