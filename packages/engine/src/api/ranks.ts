import type { Level, Rank } from "./types.js";

const WEAKEST_KYU = 25;
const STRONGEST_DAN = 1;

/** The ranks that the engine can play at, weakest first. On 19×19 each is about a handicap stone above the last. */
export const RANKS: readonly Rank[] = /* @__PURE__ */ Array.from(
  { length: WEAKEST_KYU + STRONGEST_DAN },
  (_, step): Rank => (step < WEAKEST_KYU ? `${WEAKEST_KYU - step}k` : `${step - WEAKEST_KYU + 1}d`),
);

/** About how strong each level is on 19×19. Beginner is below every rank in `RANKS`, and Strong is at least this. */
export const LEVEL_RANKS: Readonly<Record<Level, Rank>> = {
  beginner: "30k",
  easy: "19k",
  medium: "14k",
  strong: "1d",
};
