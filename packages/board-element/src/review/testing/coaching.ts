import type { Coaching } from "@hinoki-go/engine";

export const GAME = "(;SZ[9]KM[7.5];B[cc];W[bc];B[ff];W[cb];B[ia];W[cd];B[ii];W[dc])";

/** The key of the game's review for Black. */
export const KEY = "1xhhd2jksw2r9-black";

/** A made-up review of Black's moves, as version 1 of the site's storage keeps it: never edit it. */
export const COACHING: Coaching = {
  winRate: [0.5, 0.5, 0.5, 0.5, 0.52, 0.35, 0.37, 0.05, 0.05],
  score: [0, 0, 0, 0, 0.5, -3, -2.5, -12, -12],
  mistakes: [],
  scoreMistakes: [],
  coached: [
    {
      move: 7,
      color: "black",
      played: "J1",
      better: "D7",
      cost: 0.32,
      points: 9.5,
      continuation: ["D7", "E8"],
      punishment: ["D7", "E6"],
      reason: { code: "atari", stones: ["C7"], line: ["D7"] },
      alternatives: [
        { point: "D7", isGood: true },
        { point: "E6", isGood: false },
      ],
    },
    {
      move: 5,
      color: "black",
      played: "J9",
      better: "C3",
      cost: 0.17,
      points: 3.5,
      continuation: ["C3"],
      punishment: ["C6"],
      alternatives: [{ point: "C3", isGood: true }],
    },
  ],
  phases: [{ name: "opening", from: 1, to: 8, lost: { black: 13, white: 1 } }],
  missedFights: [],
};
