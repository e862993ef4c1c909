import { EngineError } from "./error.js";
import { RANKS } from "./ranks.js";
import { type AvoidedMoves, LEVELS } from "./types.js";

/** What an option must be, as a test and in words. */
export type Requirement = readonly [isMet: (value: unknown) => boolean, inWords: string];

export const MOST_PLAYOUTS = 1_000_000_000;
export const MOST_TIME_MS = 86_400_000;
export const MOST_WORKERS = 16;

export const BOOLEAN: Requirement = [(value) => typeof value === "boolean", "true or false"];

export function wholeNumber(least: number, most: number): Requirement {
  const isMet = (value: unknown): boolean =>
    Number.isInteger(value) && Number(value) >= least && Number(value) <= most;
  return [isMet, `a whole number from ${least} to ${most}`];
}

export function oneOf(choices: readonly string[]): Requirement {
  return [(value) => choices.includes(value as string), `one of ${choices.join(", ")}`];
}

const seed = wholeNumber(0, 2 ** 32 - 1);

const FUNCTION: Requirement = [(value) => typeof value === "function", "a function"];

const MOST_INCLUDED = 8;
const MOST_AVOIDED = 1000;

const isPoints = (value: unknown, most: number): boolean =>
  Array.isArray(value) && value.length <= most && value.every((point) => typeof point === "string");

const isAvoided = (entry: Partial<AvoidedMoves> | null): boolean =>
  (entry?.color === "black" || entry?.color === "white") &&
  isPoints(entry.points, MOST_AVOIDED) &&
  Number(entry.untilDepth) >= 1;

const include: Requirement = [
  (value) => isPoints(value, MOST_INCLUDED),
  `a list of up to ${MOST_INCLUDED} points`,
];
const avoid: Requirement = [
  (value) => Array.isArray(value) && value.length <= MOST_AVOIDED && value.every(isAvoided),
  `a list of up to ${MOST_AVOIDED} {color, points, untilDepth}`,
];

export const RANK: Requirement = [
  oneOf(RANKS)[0],
  `a rank from ${RANKS[0]} up to ${RANKS.at(-1)}, such as 12k`,
];

export const ENGINE_OPTIONS = {
  network: BOOLEAN,
  worker: BOOLEAN,
  workers: wholeNumber(1, MOST_WORKERS),
  seed,
};

export const JOB_OPTIONS = {
  signal: [(value) => typeof (value as AbortSignal | null)?.throwIfAborted === "function", "an AbortSignal"],
  onProgress: FUNCTION,
  seed,
  playouts: wholeNumber(1, MOST_PLAYOUTS),
  timeMs: [
    (value) => typeof value === "number" && value > 0 && value <= MOST_TIME_MS,
    "above 0 and at most a day",
  ],
} satisfies Record<string, Requirement>;

export const PONDER_OPTIONS = { ...JOB_OPTIONS, captureDead: BOOLEAN };
export const MOVE_OPTIONS = {
  ...PONDER_OPTIONS,
  level: oneOf(LEVELS),
  rank: RANK,
  resign: BOOLEAN,
  avoid,
  onAnalysis: FUNCTION,
};
export const REVIEW_OPTIONS = { ...JOB_OPTIONS, color: oneOf(["black", "white"]) };
export const ANALYZE_OPTIONS = { ...JOB_OPTIONS, include, avoid };

/** A short form of any value, for an error message. */
export function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

/** Refuses unknown options too: a misspelled one would otherwise be ignored in silence. */
export function checkOptions(options: unknown, requirements: Record<string, Requirement>): void {
  if (typeof options !== "object" || options === null) {
    throw new EngineError("option", `The options must be an object, not ${describe(options)}.`);
  }
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined) continue;
    if (!Object.hasOwn(requirements, name)) {
      const known = Object.keys(requirements).join(", ");
      throw new EngineError("option", `There is no option ${describe(name)}. The options are ${known}.`);
    }
    const [isMet, inWords] = requirements[name];
    if (!isMet(value))
      throw new EngineError("option", `"${name}" must be ${inWords}, not ${describe(value)}.`);
  }
}
