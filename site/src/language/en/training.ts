import { part } from "../part.js";

export const trainingText = part("training", {
  title: "Training",
  finding: "Finding your next puzzle…",
  noneLeft: "You have skipped every puzzle. Reload the page to start over.",
  help: "How the training works",
  rating: "Your puzzle rating",
  chart: {
    name: "After each first try",
    start: "Start",
    game: (number: number): string => `Puzzle ${number}`,
  },
  rated: (rating: string): string => `This puzzle is rated ${rating}. Your first try counts.`,
  reasons: {
    due: "You missed this one before. It moves no rating.",
    again: "This one is for practice. It moves no rating.",
  },
  hinted: "A solve with a hint moves no rating.",
  returnsIn: (days: number): string =>
    days === 1 ? "This puzzle comes back tomorrow." : `This puzzle comes back in ${days} days.`,
  done: "You have learned this one. It will not come back.",
  waiting: (count: number): string =>
    count === 1 ? "1 puzzle is due today." : `${count} puzzles are due today.`,
  own: "From your games",
  ownHelp:
    "When you review a game of yours, its mistakes and its moments of life and death become puzzles. They join the training on the next day.",
  toGames: "Choose a game to review.",
  ownKinds: {
    mistake: (move: number): string => `Move ${move}: a better move`,
    "life-and-death": (move: number): string => `Move ${move}: life and death`,
  },
  from: (move: number): string => `Move ${move} of your game`,
  game: (black: string, white: string, date: string): string => `${black} – ${white}, ${date}`,
  black: "Black",
  white: "White",
  due: "Due today",
  dueOn: (date: string): string => `Due on ${date}`,
  learned: "Learned",
  practise: "Try it now",
  more: "Show more",
  drop: "Drop",
  dropThis: "Drop this puzzle",
  dropQuestion: "Drop this puzzle?",
  dropHelp:
    "It leaves your training on all your devices, and does not come back if you review the game again.",
  keep: "Keep it",
});
