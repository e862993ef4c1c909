import type { Color } from "./color.js";
import type { Point } from "./point.js";

export interface Move {
  readonly color: Color;
  readonly point: Point | "pass";
}

/** Why the rules forbid a move. */
export type Refusal = "occupied" | "suicide" | "ko";

const CAUSES: Record<Refusal, string> = {
  occupied: "the point is occupied",
  suicide: "it would be suicide",
  ko: "it would repeat an earlier position (ko)",
};

export class IllegalMoveError extends Error {
  override readonly name = "IllegalMoveError";

  constructor(
    readonly move: Move,
    readonly reason: Refusal,
  ) {
    super(`${move.color === "black" ? "Black" : "White"} cannot play ${move.point}: ${CAUSES[reason]}.`);
  }
}
