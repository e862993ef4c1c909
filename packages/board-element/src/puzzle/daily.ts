const DAY_MS = 86_400_000;
/** A Monday, in days since 1970. */
const FIRST_MONDAY = 4;
/** Shares no factor with any count below, so that a weekday goes through all its puzzles before one comes again. */
const STRIDE = 37;

/**
 * From Monday to Sunday: a level, and the first and the number of its puzzles that this weekday draws on.
 * These are fixed for ever, whatever is added to the levels, so that every release agrees on every date.
 */
const WEEK = [
  [1, 51, 100],
  [2, 1, 75],
  [2, 76, 75],
  [3, 1, 150],
  [4, 1, 75],
  [4, 76, 75],
  [5, 1, 150],
] as const;

function modulo(value: number, divisor: number): number {
  return ((value % divisor) + divisor) % divisor;
}

/** The date on this device's calendar, as YYYY-MM-DD. */
export function calendarDate(moment: Date = new Date()): string {
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** The id of the puzzle of the day for a date written as YYYY-MM-DD, or `undefined` if that is no date. */
export function dailyPuzzleId(date: string): string | undefined {
  const time = Date.parse(date);
  if (Number.isNaN(time) || new Date(time).toISOString().slice(0, 10) !== date) return undefined;
  const day = time / DAY_MS - FIRST_MONDAY;
  const [level, first, count] = WEEK[modulo(day, 7)]!;
  return `${level}-${first + modulo(Math.floor(day / 7) * STRIDE, count)}`;
}
