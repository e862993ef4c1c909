import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import { HttpRefusal } from "../http/refusal.js";

interface ScryptCost {
  N: number;
  r: number;
  p: number;
}

const COST: ScryptCost = { N: 2 ** 15, r: 8, p: 3 };
const MAX_WAITING = 100;

/** Hashes with scrypt, one password at a time, so that a rush of log-ins leaves a core to the games. */
export class Passwords {
  #last: Promise<unknown> = Promise.resolve();
  #waiting = 0;

  constructor(private readonly cost = COST) {}

  /** The hash names its cost, so that a later release can raise it and still check old passwords. */
  async hash(password: string): Promise<string> {
    const { N, r, p } = this.cost;
    const salt = randomBytes(16).toString("base64url");
    const key = await this.#derive(password, salt, this.cost);
    return ["scrypt", N, r, p, salt, key.toString("base64url")].join("$");
  }

  async matches(password: string, hash: string): Promise<boolean> {
    const [, N, r, p, salt, key] = hash.split("$");
    const derived = await this.#derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
    return timingSafeEqual(derived, Buffer.from(key, "base64url"));
  }

  #derive(password: string, salt: string, cost: ScryptCost): Promise<Buffer> {
    if (this.#waiting >= MAX_WAITING)
      throw new HttpRefusal("too-fast", "Too many people are logging in.", 10);
    this.#waiting++;
    const options = { ...cost, maxmem: 256 * cost.N * cost.r };
    // Keyboards differ in how they compose "ü".
    const work = (): Promise<Buffer> =>
      new Promise((resolve, reject) =>
        scrypt(password.normalize("NFKC"), salt, 32, options, (error, key) =>
          error ? reject(error) : resolve(key),
        ),
      );
    const result = this.#last.then(work).finally(() => this.#waiting--);
    this.#last = result.catch(() => {});
    return result;
  }
}
