import type { Point, Position } from "@hinoki-go/rules";

/**
 * A fight over one chain. Both sides play in the region. The attacker may also play on the empty points
 * next to it, to take liberties there. Other chains that reach outside it, by a stone or a liberty, are safe.
 */
export interface Problem {
  readonly position: Position;
  /** A stone of the chain that lives or dies. */
  readonly target: Point;
  /** Where the fight is: empty points, and the stones that can be captured. */
  readonly region: readonly Point[];
  /** @internal Takes the empty points next to the region to be the attacker's already. */
  readonly closed?: boolean;
  /** @internal Points of the region where a defender's stone is out in the open, and so is safe. */
  readonly exits?: readonly Point[];
}

/** The target's fate. It "lives" (seki too) or "dies" whoever has the ko threats; otherwise it is a "ko". */
export type Fate = "lives" | "dies" | "ko";

/**
 * Who wins a fight that never ends, which depends on what it means to have the ko threats.
 * - "endless": one can always retake, so a fight that can be kept going for ever (a double ko) is a ko; but an
 *   attacker with time to wait removes them first, so a bent four is dead.
 * - "finite": they cannot be removed, but they run out.
 * - "two-eyes": the defender wins only by becoming pass-alive, so a seki is the attacker's.
 */
export type Convention = "endless" | "finite" | "two-eyes";

/** Work that pauses every few milliseconds, so that its caller can let other things run, or drop it. */
export type Work<Result> = Generator<undefined, Result, unknown>;

/** The position poses no problem that the solver can read. */
export class ProblemError extends Error {
  override readonly name = "ProblemError";

  constructor(
    readonly code: "no-target" | "too-large",
    message: string,
  ) {
    super(message);
  }
}
