import type { TimeControl } from "./kinds.js";

/** The least and the most of each whole number in a time that the players set freely. */
export const FREE_TIMES = {
  clock: { minutes: [1, 600], increment: [0, 600] },
  "byo-yomi": { minutes: [0, 600], periods: [1, 30], seconds: [5, 600] },
} as const;

/** A clean copy of a time within `FREE_TIMES`. Anything else gives undefined. */
export function freeTime(time: { type: string }): TimeControl | undefined {
  if (!Object.hasOwn(FREE_TIMES, time.type)) return undefined;
  const clean: Record<string, unknown> = { type: time.type };
  for (const [name, [least, most]] of Object.entries(FREE_TIMES[time.type as keyof typeof FREE_TIMES])) {
    const value = (time as unknown as Record<string, number>)[name];
    if (!Number.isInteger(value) || value < least || value > most) return undefined;
    clean[name] = value;
  }
  return clean as TimeControl;
}
