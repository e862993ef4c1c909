import { maxHandicap } from "../index.js";
import { FREE_TIMES, freeTime } from "../match/time/free-times.js";
import type { TimeControl } from "../match/time/kinds.js";
import * as v from "valibot";
import { WholeNumber } from "./fields.js";
import { LIMITS } from "./limits.js";

export const SIZES = [9, 13, 19] as const;

/** The times that stand in front. Any within `FREE_TIMES` can be agreed too. */
export const TIME_CONTROLS: readonly TimeControl[] = [
  { type: "clock", minutes: 5, increment: 3 },
  { type: "clock", minutes: 10, increment: 5 },
  { type: "clock", minutes: 20, increment: 10 },
  { type: "clock", minutes: 30, increment: 15 },
  { type: "none" },
  { type: "correspondence", days: 1 },
  { type: "correspondence", days: 3 },
  { type: "correspondence", days: 7 },
];

export function sameTime(one: TimeControl, other: TimeControl): boolean {
  return Object.entries(one).every(([key, value]) => other[key as keyof TimeControl] === value);
}

const Size = v.picklist(SIZES);
const Kind = v.picklist(["rated", "friendly"]);
const offered = (time: object): TimeControl | undefined =>
  TIME_CONTROLS.find((each) => sameTime(each, time as TimeControl)) ?? freeTime(time as TimeControl);
const ranges = (limits: Record<string, readonly number[]>): string =>
  Object.entries(limits)
    .map(([name, [least, most]]) => `${least} to ${most} ${name}`)
    .join(", ");
const Time = v.pipe(
  v.looseObject({ type: v.string() }),
  v.check(
    (time) => !!offered(time),
    () =>
      `Time is a clock (${ranges(FREE_TIMES.clock)}), byo-yomi (${ranges(FREE_TIMES["byo-yomi"])}), no clock, or 1, 3 or 7 days a move.`,
  ),
  v.transform((time) => ({ ...offered(time)! })),
);

/** The terms that the site offers: those of a match, with the way in which colors are chosen. */
export const OnlineTerms = v.pipe(
  v.object({
    size: Size,
    komi: v.pipe(
      v.number(),
      v.check(
        (komi) => Math.abs(komi) % 1 === 0.5 && Math.abs(komi) <= LIMITS.komi,
        `Komi ends in a half, and is at most ${LIMITS.komi} either way.`,
      ),
    ),
    handicap: WholeNumber,
    time: Time,
    kind: Kind,
    stake: v.pipe(WholeNumber, v.maxValue(LIMITS.stake)),
    colors: v.picklist(["lot", "weaker-black"]),
  }),
  v.check(
    ({ handicap, size }) => handicap !== 1 && handicap <= maxHandicap(size),
    "A handicap is 2 to 9 stones, and at most 5 on 9×9.",
  ),
  v.check(
    ({ handicap, kind, komi }) => handicap === 0 || (kind === "friendly" && komi === 0.5),
    "A game with a handicap is friendly, and its komi is 0.5.",
  ),
  v.check(({ stake, kind }) => stake === 0 || kind === "rated", "Only a rated game has a stake."),
);
export type OnlineTerms = v.InferOutput<typeof OnlineTerms>;

/** What a player asks of a quick game. Whatever is missing is left to the opponent. */
export const Wishes = v.object({
  size: v.optional(Size),
  time: v.optional(Time),
  kind: v.optional(Kind),
  /** A program will do as the opponent. */
  bots: v.optional(v.literal(true)),
});
export type Wishes = v.InferOutput<typeof Wishes>;

export const DEFAULT_TERMS: OnlineTerms = {
  size: 9,
  komi: 7.5,
  handicap: 0,
  time: TIME_CONTROLS[1],
  kind: "rated",
  stake: 0,
  colors: "lot",
};

/** The terms after one change, with whatever else must follow for them to stay valid. */
export function adjustTerms(before: OnlineTerms, change: Partial<OnlineTerms>): OnlineTerms {
  const terms = { ...before, ...change };
  terms.handicap = change.kind === "rated" ? 0 : Math.min(terms.handicap, maxHandicap(terms.size));
  if (terms.handicap > 0) Object.assign(terms, { kind: "friendly", komi: 0.5 });
  if (terms.handicap > 0 && before.handicap === 0) terms.colors = "weaker-black";
  if (terms.handicap === 0 && before.handicap > 0) terms.komi = change.komi ?? DEFAULT_TERMS.komi;
  if (terms.kind === "friendly") terms.stake = 0;
  return terms;
}

export function changedTerms(before: OnlineTerms, after: OnlineTerms): (keyof OnlineTerms)[] {
  const keys = Object.keys(after) as (keyof OnlineTerms)[];
  return keys.filter((key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]));
}
