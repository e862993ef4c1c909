/** A seeded xorshift generator: the same seed gives the same search on every platform. */
export class Random {
  private readonly state = new Int32Array(1);

  constructor(seed: number) {
    // Scrambled, so that seeds 1 and 2 do not start alike.
    let mixed = Math.imul(seed ^ (seed >>> 16) ^ 0x9e3779b9, 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    this.state[0] = mixed ^ (mixed >>> 16) || 1;
  }

  /** 32 random bits, as a signed integer. */
  bits(): number {
    let value = this.state[0];
    value ^= value << 13;
    value ^= value >>> 17;
    value ^= value << 5;
    this.state[0] = value;
    return value;
  }

  /** A whole number from 0 to `limit` - 1, for a limit of at most 32,768. */
  below(limit: number): number {
    return Math.imul(this.bits() >>> 16, limit) >> 16;
  }

  /** A number from 0 up to, but not including, 1. */
  fraction(): number {
    return (this.bits() >>> 0) / 2 ** 32;
  }
}
