import { part } from "../part.js";

export const startText = part("start", {
  title: "Play Go",
  headline: "Black, white, and room to think.",
  lead: "Go takes a quarter of an hour to learn and has kept people busy for more than two thousand years. Play it here, at once, with no account.",
  computer: "Play the computer",
  online: "Play online",
  newcomer: "Never played?",
  firstLesson: "Start with the first lesson",
  picture: "A game of Go on the small board",
  here: (count: number): string => (count === 1 ? "1 person is here" : `${count} people are here`),
  watch: (moves: number): string => `Watch this game${moves > 0 ? `, now at move ${moves}` : ""}`,
  more: "More ways to play",
  daily: ["Puzzle of the day", "One problem of life and death, which answers every move you try."],
  learn: ["Learn Go", "Seven short lessons take you from the first stone to a whole game."],
  together: ["Two at one device", "Put the phone on the table and play the person across from you."],
  review: ["Review a game", "See the three moves that cost the most, and what was better."],
});
