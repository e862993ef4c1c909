import type { Color, Point } from "@hinoki-go/rules";
import type { JobOptions } from "../api/types.js";
import type { Fate } from "./problem.js";

export interface SolveOptions extends Pick<JobOptions, "signal" | "onProgress" | "timeMs"> {
  /** A stone of the chain that lives or dies. By default a marked stone, or else the group that is shut in. */
  target?: Point;
  /** By default the game's side to play; in a record its PL, or else the color of its first move. */
  toPlay?: Color;
  /** The points to play on, with the stones that can be captured. By default found from the position. */
  region?: Point[];
}

export interface Solution {
  /** What becomes of the target. Seki is life, and "lives" and "dies" hold whoever has the ko threats. */
  result: Fate | "unknown";
  /** Every first move that gets the side to play that result, the surest first. Empty if it fails anyway. */
  moves: Point[];
  /** False if not every first move was read out, so that there may be more. */
  complete: boolean;
  /** Why the result is "unknown". */
  reason?: "time" | "too-large";
  target: Point;
  toPlay: Color;
  goal: "kill" | "live";
  /** The result is proven for play on these points. Stones that reach outside them are taken to be safe. */
  region: Point[];
  /** The points of the region where a stone of the defender was taken to have got out, and to be safe. */
  exits: Point[];
  /** True if the wall has gaps, so that the solver chose where the region ends. */
  loose: boolean;
}
