import { part } from "../part.js";

export const studyListText = part("studyList", {
  title: "Studies",
  untitled: "A study",
  lead: "A study is a board that you share live, with chat: for a review, a lesson, or the relay of a game on a real board.",
  notLoaded: "Your studies cannot be loaded just now.",
  start: "New study or relay",
  more: "Show more",
  by: (name: string): string => `by ${name}`,
  moves: (moves: number): string => (moves === 1 ? "1 move" : `${moves} moves`),
  shareLive: "Share live",
  reviewTogether: "Review together",
  invited: (name: string): string => `${name} invites you to review this game together.`,
  problems: {
    "too-many": "You can own 200 studies. Delete one first.",
    "too-large":
      "This record is too large for a study, which holds 10,000 moves, 30,000 bytes at one move and 1.5 MB in all.",
  },
});
