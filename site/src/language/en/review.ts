import { part } from "../part.js";

export const reviewPageText = part("reviewPage", {
  title: "Review",
  lead: "See where a game was won and lost: the winning chance move by move, and the three moves that cost the most.",
  missing: "That game is not on this device.",
  edit: "Edit on the board",
  inTraining: (count: number): string =>
    count === 1
      ? "One position of this game is now a puzzle in your training."
      : `${count} positions of this game are now puzzles in your training.`,
  claim: {
    black: "I was Black: add my mistakes to my training",
    white: "I was White: add my mistakes to my training",
  },
  unavailable: "That game cannot be reviewed: it does not exist, or has not ended yet.",
  unreachable: "The site cannot be reached, so the game could not be loaded.",
});
