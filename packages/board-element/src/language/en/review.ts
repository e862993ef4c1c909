import type { Level, MistakeReason } from "@hinoki-go/engine";
import type { Color } from "@hinoki-go/rules";
import { part } from "../part.js";

/** The parts of a reason's sentence. `stones` and `group` are its object, as "the 3 black stones at D4". */
type ReasonWords = Record<"player" | "opponent" | "point" | "stones" | "group", string>;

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
    "One mistake to learn from",
    "Two mistakes to learn from",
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
  toLearn: "Three mistakes to learn from",
  mistakesOf: "Mistakes of",
  both: "Both",
  stones: (color: Color, count: number, at: string): string =>
    count === 1 ? `the ${color} stone at ${at}` : `the ${count} ${color} stones at ${at}`,
  group: (color: Color, at: string): string => `the ${color} group at ${at}`,
  reasons: {
    atari: ({ opponent, stones, point }) =>
      `It leaves ${stones} in atari, with one liberty, so ${opponent} can capture at ${point}.`,
    "self-atari": ({ opponent, stones, point }) =>
      `It puts ${stones} in atari, with one liberty, so ${opponent} can capture at ${point}.`,
    "double-atari": ({ player, opponent, point }) =>
      `${opponent} can play a double atari at ${point}, and ${player} cannot save all the stones that it threatens.`,
    ladder: ({ opponent, stones, point }) =>
      `${opponent} can catch ${stones} in a ladder: from ${point} on, one atari follows another until the capture.`,
    caught: ({ opponent, stones, point }) =>
      `${opponent} can trap ${stones} with ${point}, and then no move prevents the capture.`,
    dies: ({ opponent, group, point }) =>
      `${opponent} can now kill ${group} with ${point}, so that it never gets two eyes.`,
    "ladder-fails": ({ opponent, stones, point }) =>
      `The ladder fails: ${opponent} runs at ${point}, and further ataris do not catch ${stones}.`,
    "already-caught": ({ opponent, stones }) =>
      `There was no hurry to take ${stones}: no move of ${opponent}'s prevents the capture anyway.`,
    "missed-capture": ({ player, stones, point }) => `${player} could have captured ${stones} with ${point}.`,
    "missed-double-atari": ({ opponent, point }) =>
      `${point} would have been a double atari, and ${opponent} could not have saved all the stones that it threatens.`,
    "missed-catch": ({ player, stones, point }) =>
      `${player} could have trapped ${stones} with ${point}, and then no move prevents the capture.`,
    "missed-kill": ({ player, group, point }) =>
      `${player} could have killed ${group} with ${point}, and now it can live.`,
  } as Record<MistakeReason["code"], (words: ReasonWords) => string>,
  topics: {
    atari: "Left in atari",
    "self-atari": "Self-atari",
    "double-atari": "Allows a double atari",
    ladder: "Caught in a ladder",
    caught: "Loses stones",
    dies: "A group dies",
    "ladder-fails": "The ladder fails",
    "already-caught": "Already caught",
    "missed-capture": "Misses a capture",
    "missed-double-atari": "Misses a double atari",
    "missed-catch": "Misses a capture",
    "missed-kill": "Misses a kill",
    none: "There was a better move",
  } satisfies Record<MistakeReason["code"] | "none", string>,
  lines: { better: "The better move", punishment: "The punishment" },
  punishedBy: (opponent: string, point: string): string => `${opponent} answers with ${point}.`,
  punishmentLegend: "Red was played, and the numbers show what can follow.",
  pointsLost: "Points lost, roughly",
  phases: { opening: "Opening", middle: "Middle game", endgame: "Endgame" },
  movesFromTo: (from: number, to: number): string => (from === to ? `move ${from}` : `moves ${from}–${to}`),
  find: {
    start: "Try to find it",
    title: (place: number, count: number): string => `Mistake ${place} of ${count}`,
    task: (color: string, played: string, move: number): string =>
      `At move ${move}, ${color} played ${played}. Find a better move.`,
    checking: (point: string): string => `Looking at ${point}…`,
    same: "That is the move that was played. Try another.",
    wrong: (point: string): string => `There is a better move than ${point}. Try again.`,
    best: (point: string): string => `Yes! ${point} is the best move.`,
    good: (point: string, best: string): string =>
      `Yes! ${point} is about as good as the best move, ${best}.`,
    failed: "The engine could not judge that move. Try again.",
    reveal: "Show the answer",
    explain: "Show why",
    next: "Next mistake",
  },
  playOn: {
    start: "Play on against the computer",
    fromHere: "Play on from here",
    title: (color: string): string => `You play ${color}`,
    level: "The computer's level",
    levels: { beginner: "Beginner", easy: "Easy", medium: "Medium", strong: "Strong" } satisfies Record<
      Level,
      string
    >,
    yourTurn: "Your turn.",
    answered: (point: string): string => `The computer played ${point}. Your turn.`,
    passed: "The computer passes. Pass too, and the game is counted.",
    thinking: "The computer is thinking…",
    counted: (result: string): string => `The game is over. By the computer's count: ${result}.`,
    failed: "The computer could not move.",
    undo: "Undo",
  },
  passButton: "Pass",
  backToReview: "Back to the review",
  tryHint: "Place a stone to try another move.",
  trying: "You are trying moves.",
  inVariation: "This is a variation.",
  backToStart: "Back to the start",
  backToGame: "Back to the game",
  toPlay: (color: string): string => `${color} to play`,
  analysis: "Analysis",
  territory: "Territory",
  visits: (number: number): string => `${number.toLocaleString("en")} read`,
  candidates: "The best moves",
  reading: "Looking for the best moves…",
  figures: "Each figure is the points that a move loses against the best. The played move has a ring.",
  played: "played",
  bestMove: "best move",
  asGood: "as good as the best",
  loses: (points: string): string => `loses ${points}`,
  losesRoughly: (points: number): string =>
    points ? `loses roughly ${points} ${points === 1 ? "point" : "points"}` : "seems to lose little",
  tooEarly: "read too little for a figure",
  continuation: (points: string): string => `Then ${points}.`,
  playLine: "Play this line",
  edit: "Edit and comment",
  unsavedHelp: "The moves that you tried and your edits are lost if you go on.",
  save: "Save as SGF",
  another: "Open another",
  loading: "Loading the game…",
  drop: "Drop an SGF, GIB, NGF, UGF or zip file here",
  privacy: "It is reviewed on your device, and goes nowhere else.",
  choose: "Choose a file",
  paste: "Or paste the record",
  review: "Review",
  even: "even on points",
  noKomi: "The record names no komi, so the figures count none. You can set it in the game details.",
  retry: "Try again",
  problems: {
    notLoaded: "The engine could not be loaded. Check the connection, and reload the page if it fails again.",
    rough: "Part of the engine could not be loaded, so these figures and moves are only rough guesses.",
    tooLong: "A review takes up to 2,000 moves.",
    analysis: (cause: string): string => `The position could not be analysed. ${cause}`,
    size: (width: number, height: number): string =>
      `The review takes boards of 2 to 19 lines each way, and this one is ${width}×${height}.`,
    engine: (cause: string): string => `The game could not be reviewed. ${cause}`,
  },
});

export type ReviewText = typeof reviewText.english;
