import type { Color } from "@hinoki-go/rules";
import { part } from "../part.js";

export const reviewText = part("review", {
  colors: { black: "Black", white: "White" } satisfies Record<Color, string>,
  pass: "pass",
  percent: (share: number): string => `${Math.round(share * 100)}%`,
  decimal: (value: number): string => value.toFixed(1),
  points: (amount: string): string => `${amount} points`,
  views: { winRate: "Winning chance", score: "Score" },
  start: "Start",
  move: (number: number): string => `Move ${number}`,
  curve: "Move",
  thinking: "Looking for the three most costly moves",
  verdicts: [
    "No move stands out as a real mistake.",
    "Only one move was a real mistake.",
    "Only two moves were real mistakes.",
    "The three moves that cost the most",
  ],
  oneSided: "The game was one-sided, so the score says more than the chance of winning.",
  better: "Better:",
  lost: (color: string, played: string, chance: string, points: string): string =>
    `${color}'s ${played} gave away ${points} and ${chance} of the chance of winning.`,
  lostPoints: (color: string, played: string, points: string): string =>
    `${color}'s ${played} gave away ${points}.`,
  betterWas: (better: string): string => `Better was ${better}.`,
  legend: "Red was played, green was better, and the numbers go on from there.",
  tryHint: "Place a stone to try another move.",
  trying: "You are trying moves.",
  inVariation: "This is a variation.",
  backToGame: "Back to the game",
  save: "Save as SGF",
  another: "Open another",
  loading: "Loading the game…",
  drop: "Drop an SGF, GIB, NGF, UGF or zip file here",
  privacy: "It is reviewed on your device, and goes nowhere else.",
  choose: "Choose a file",
  paste: "Or paste the record",
  review: "Review",
  problems: {
    empty: "This game has no moves to review.",
    size: (width: number, height: number): string =>
      `The review takes boards of 2 to 19 lines each way, and this one is ${width}×${height}.`,
    engine: (cause: string): string => `The game could not be reviewed. ${cause}`,
  },
});

export type ReviewText = typeof reviewText.english;
