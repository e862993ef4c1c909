/** Kept back for the time that a command and its answer take on their way. */
const MARGIN_MS = 300;
const LEAST_MS = 10;

/** One side's time, in Canadian byo-yomi: main time, then a period for each batch of stones. */
export class Clock {
  private leftMs: number;
  /** The stones to play in this period; 0 in main time. */
  private stonesLeft = 0;

  constructor(
    private readonly mainMs: number,
    private readonly periodMs: number,
    private readonly periodStones: number,
  ) {
    this.leftMs = mainMs;
    this.charge(0);
  }

  /** The same clock at the start of a game. */
  rewound(): Clock {
    return new Clock(this.mainMs, this.periodMs, this.periodStones);
  }

  set(leftMs: number, stonesLeft: number): void {
    this.leftMs = leftMs;
    this.stonesLeft = stonesLeft;
  }

  /** How long to think about a move with this many points still empty. */
  allowance(emptyPoints: number): number {
    const usable = (ms: number): number => 0.95 * Math.max(0, ms - MARGIN_MS);
    if (this.stonesLeft > 0) return Math.max(LEAST_MS, usable(this.leftMs / this.stonesLeft));
    const perStone = this.periodStones > 0 ? usable(this.periodMs / this.periodStones) : 0;
    return Math.max(LEAST_MS, perStone + usable(this.leftMs) / Math.max(15, emptyPoints / 3));
  }

  /** Accounts for a move, for controllers that never send `time_left`. */
  charge(spentMs: number): void {
    this.leftMs -= spentMs;
    if (this.stonesLeft > 0) {
      if (--this.stonesLeft === 0) this.set(this.periodMs, this.periodStones);
    } else if (this.leftMs <= 0 && this.periodStones > 0) {
      const overdraft = -this.leftMs;
      this.set(this.periodMs, this.periodStones);
      if (overdraft > 0) this.charge(overdraft);
    }
  }
}
