/** Times may be handed in this much out of order, by messages that waited. */
const DISORDER = 1000;

/** Time that goes on when the clock is set back. A room has no other clock: its `performance.now` is `Date.now`. */
export class SteadyTime {
  private latest = -Infinity;
  private ahead = 0;

  /** The steady time at which the clock shows this. */
  at(clock: number): number {
    if (clock + this.ahead < this.latest - DISORDER) this.ahead = this.latest - clock;
    return (this.latest = Math.max(this.latest, clock + this.ahead));
  }
}
