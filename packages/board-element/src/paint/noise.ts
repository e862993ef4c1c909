/** The same number from 0 to 1 for the same two integers. */
export function hash(x: number, y: number): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y + 91, 0x165667b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  return ((bits ^ (bits >>> 13)) >>> 0) / 2 ** 32;
}

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

export const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(high, value));

const ease = (share: number): number => share * share * (3 - 2 * share);

/** Smooth noise from -0.5 to 0.5, with about one hill for each unit. */
export function noise(x: number, y: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const across = ease(x - column);
  const upper = mix(hash(column, row), hash(column + 1, row), across);
  const lower = mix(hash(column, row + 1), hash(column + 1, row + 1), across);
  return mix(upper, lower, ease(y - row)) - 0.5;
}
