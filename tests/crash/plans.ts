import type { TimeControl } from "@hinoki-go/rules/match";

/**
 * How a pair means to end a game. In `absence` both go away on someone's turn, and in `silence` after two passes,
 * so that the room's alarm has to end it.
 */
export type Ending = "resignation" | "count" | "time" | "leave" | "abort" | "absence" | "silence";

export interface Plan {
  time: TimeControl;
  ending: Ending;
}

const FISCHER: TimeControl = { type: "clock", minutes: 10, increment: 5 };
const BYO_YOMI: TimeControl = { type: "byo-yomi", minutes: 0, periods: 20, seconds: 30 };
const CORRESPONDENCE: TimeControl = { type: "correspondence", days: 1 };

/** Games that take no waiting. */
export const BRISK: Plan[] = [
  { time: FISCHER, ending: "count" },
  { time: CORRESPONDENCE, ending: "resignation" },
  { time: BYO_YOMI, ending: "leave" },
  { time: FISCHER, ending: "resignation" },
  { time: CORRESPONDENCE, ending: "count" },
  { time: { type: "none" }, ending: "abort" },
  { time: BYO_YOMI, ending: "count" },
];

/** The shortest time that there is. */
export const TIMEOUT: Plan = {
  time: { type: "byo-yomi", minutes: 0, periods: 1, seconds: 5 },
  ending: "time",
};

/** Games that end after one to three minutes without an outage. */
export const SLOW: Plan[] = [
  { time: { type: "clock", minutes: 1, increment: 0 }, ending: "time" },
  { time: FISCHER, ending: "absence" },
  { time: FISCHER, ending: "silence" },
];
