import { part } from "../part.js";

export const reviewPageText = part("reviewPage", {
  title: "Review",
  lead: "See where a game was won and lost: the winning chance move by move, and the three moves that cost the most.",
  missing: "That game is not on this device.",
  edit: "Edit on the board",
  unavailable: "That game cannot be reviewed: it does not exist, or has not ended yet.",
  unreachable: "The site cannot be reached, so the game could not be loaded.",
});
