import type { Color } from "../../index.js";
import { decide, evolve, foldMatch, nextDeadline, startMatch, type Command, type Terms } from "../index.js";

export const [SECOND, MINUTE, DAY] = [1000, 60_000, 86_400_000];
export const START = Date.UTC(2026, 0, 5);

export const CLOCK: Terms["time"] = { type: "clock", minutes: 5, increment: 3 };
export const BYO_YOMI: Terms["time"] = { type: "byo-yomi", minutes: 1, periods: 3, seconds: 30 };
export const NO_CLOCK: Terms["time"] = { type: "none" };
export const BY_POST: Terms["time"] = { type: "correspondence", days: 3 };

/**
 * The moves to this 9×9 position. Black leads by 1.5 if B5 and H5 are dead, and neither wall is pass-alive.
 *
 *     . . . . X O . . .   (the same on every row but the fifth)
 *     . O . . X O . X .
 */
export const WALLS = [1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap((row) => [`E${row}`, `F${row}`]).concat("H5", "B5");
export const DEAD = ["B5", "H5"];

/** A match with a host whose clock the test moves. */
export class HostedMatch {
  now = START;
  readonly events;
  match;

  constructor(terms: Partial<Terms> = {}) {
    this.events = startMatch(
      { size: 9, komi: 7.5, handicap: 0, time: CLOCK, kind: "rated", ...terms },
      START,
    );
    this.match = foldMatch(this.events);
  }

  /** Returns the refusal, if there is one. */
  try(command: Command) {
    const { events = [], refusal } = decide(this.match, command, this.now);
    this.events.push(...events);
    this.match = events.reduce(evolve, this.match);
    return refusal;
  }

  do(...commands: Command[]) {
    for (const command of commands) {
      const refusal = this.try(command);
      if (refusal) throw new Error(`${JSON.stringify(command)} was refused: ${refusal}`);
    }
    return this;
  }

  play(...points: string[]) {
    for (const point of points) this.do({ type: "play", color: this.match.game.toPlay, point });
    return this;
  }

  /** Lets time pass, and lets a deadline decide. */
  wait(milliseconds: number) {
    this.now += milliseconds;
    this.try({ type: "tick" });
    return this;
  }

  waitForDeadline(before = 0) {
    return this.wait(nextDeadline(this.match)!.at - before - this.now);
  }

  propose(black: string[], white: string[]) {
    return this.do(
      { type: "propose", color: "black", dead: black },
      { type: "propose", color: "white", dead: white },
    );
  }

  confirm(...colors: Color[]) {
    for (const color of colors) this.do({ type: "confirm", color, dead: this.match.marking!.dead });
    return this;
  }
}

/** A match in which both have just passed in the position of `WALLS`. */
export function inMarking(terms: Partial<Terms> = {}) {
  return new HostedMatch(terms).play(...WALLS, "pass", "pass");
}
