/** Kept back for the time that a command and its answer take on their way. */
const MARGIN_MS = 300;
const LEAST_MS = 10;
/** The share of a last byo-yomi period that is used. Overrunning it loses the game. */
const LAST_PERIOD_SHARE = 0.8;

/** One side's time, as the engine plans with it. */
export interface GtpClock {
  /** The same clock at the start of a game. */
  rewound(): GtpClock;
  /** Takes the figures of `time_left`. The count is 0 in main time. */
  set(leftMs: number, count: number): void;
  /** How long to think about a move with this many points still empty. */
  allowance(emptyPoints: number): number;
  /** Accounts for a move, for controllers that never send `time_left`. */
  charge(spentMs: number): void;
}

function usable(ms: number): number {
  return 0.95 * Math.max(0, ms - MARGIN_MS);
}

function shareOfMainTime(leftMs: number, emptyPoints: number): number {
  return usable(leftMs) / Math.max(15, emptyPoints / 3);
}

/** Main time, then a period for each batch of stones. With no stones, it is absolute time. */
export class CanadianClock implements GtpClock {
  private leftMs: number;
  /** The stones to play in this period; 0 in main time. */
  private stonesLeft = 0;

  constructor(
    private readonly mainMs: number,
    private readonly periodMs = 0,
    private readonly periodStones = 0,
  ) {
    this.leftMs = mainMs;
    this.charge(0);
  }

  rewound(): GtpClock {
    return new CanadianClock(this.mainMs, this.periodMs, this.periodStones);
  }

  set(leftMs: number, stonesLeft: number): void {
    this.leftMs = leftMs;
    this.stonesLeft = stonesLeft;
  }

  allowance(emptyPoints: number): number {
    if (this.stonesLeft > 0) return Math.max(LEAST_MS, usable(this.leftMs / this.stonesLeft));
    const perStone = this.periodStones > 0 ? usable(this.periodMs / this.periodStones) : 0;
    return Math.max(LEAST_MS, perStone + shareOfMainTime(this.leftMs, emptyPoints));
  }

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

/** Main time, then a whole period for every move. A period is lost only by overrunning it. */
export class ByoYomiClock implements GtpClock {
  private mainLeftMs: number;
  private periodsLeft: number;
  /** Less than a period only if the controller says so, as after a lost connection. */
  private periodLeftMs: number;

  constructor(
    private readonly mainMs: number,
    private readonly periodMs: number,
    private readonly periods: number,
  ) {
    this.mainLeftMs = mainMs;
    this.periodsLeft = periods;
    this.periodLeftMs = periodMs;
  }

  rewound(): GtpClock {
    return new ByoYomiClock(this.mainMs, this.periodMs, this.periods);
  }

  set(leftMs: number, periodsLeft: number): void {
    const isOvertime = periodsLeft > 0;
    this.mainLeftMs = isOvertime ? 0 : leftMs;
    if (isOvertime) this.periodsLeft = periodsLeft;
    this.periodLeftMs = isOvertime && leftMs > 0 ? Math.min(leftMs, this.periodMs) : this.periodMs;
  }

  allowance(emptyPoints: number): number {
    const period = usable(this.periodLeftMs) * (this.periodsLeft > 1 ? 1 : LAST_PERIOD_SHARE);
    return Math.max(LEAST_MS, period + shareOfMainTime(this.mainLeftMs, emptyPoints));
  }

  charge(spentMs: number): void {
    const overtime = Math.max(0, spentMs - this.mainLeftMs);
    this.mainLeftMs = Math.max(0, this.mainLeftMs - spentMs);
    this.periodsLeft -= Math.floor(overtime / this.periodMs);
    this.periodLeftMs = this.periodMs;
  }
}
