// The temperament of each rank. The benchmarks `ladder` and `ranks` and games against GNU Go measure it, since new
// weights shift it.
import { RANKS } from "../api/ranks.js";
import type { Rank } from "../api/types.js";
import type { Temperament } from "./temperament.js";

/**
 * One move occurs to a rung, and it plays that. So it errs a little at most moves, and not by rare blunders between
 * perfect ones. The ranks between these rungs lie in between.
 */
const INTUITIVE: [Rank, Pick<Temperament, "whim" | "tunnelVision" | "oversight">][] = [
  ["25k", { whim: 1.67, tunnelVision: 7.3, oversight: 0.13 }],
  ["22k", { whim: 1.52, tunnelVision: 6.1, oversight: 0.09 }],
  ["19k", { whim: 1.38, tunnelVision: 5, oversight: 0.06 }],
  ["15k", { whim: 1.22, tunnelVision: 3.6, oversight: 0.025 }],
  ["10k", { whim: 1.02, tunnelVision: 2.65, oversight: 0.01 }],
  ["3k", { whim: 0.77, tunnelVision: 1.8, oversight: 0 }],
  ["1d", { whim: 0.605, tunnelVision: 1.54, oversight: 0 }],
];
const INTUITIVE_LEAVES = 100;

export interface Player {
  /** How many positions it looks at. */
  leaves: number;
  /** Without one, every move occurs to it. */
  temperament?: Temperament;
}

export function rungOf(rank: Rank): Required<Player> {
  const step = RANKS.indexOf(rank);
  const steps = INTUITIVE.map(([known]) => RANKS.indexOf(known));
  const above = steps.findIndex((known, index) => index > 0 && known >= step);
  const share = (step - steps[above - 1]) / (steps[above] - steps[above - 1]);
  const [[, weaker], [, stronger]] = INTUITIVE.slice(above - 1);
  const mix = (trait: keyof typeof weaker): number =>
    weaker[trait] + share * (stronger[trait] - weaker[trait]);
  return {
    leaves: INTUITIVE_LEAVES,
    temperament: {
      ideas: 1,
      whim: mix("whim"),
      tunnelVision: mix("tunnelVision"),
      oversight: mix("oversight"),
    },
  };
}
