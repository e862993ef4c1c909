import { part } from "../part.js";

export const boardPageText = part("boardPage", {
  title: "Board",
  review: "Review",
  diagram: "Diagram",
  embed: "Embed",
  kept: "Kept on this device",
  notStored: "This browser cannot keep your work. Download it before you close the tab.",
  copied: "This record was changed in another tab, so you are working on a copy. Both are kept.",
  noDiagrams: "The diagrams could not be loaded. Check your connection and reload the page.",
  earlier: "Your other records",
  delete: (title: string): string => `Delete ${title}`,
  reallyDelete: (title: string): string => `Delete “${title}” from this device for good?`,
  missing: "That record is not on this device.",
  unavailable: "That game cannot be opened: it does not exist, or has not ended yet.",
  unreachable: "The site cannot be reached, so the game could not be loaded.",
});
