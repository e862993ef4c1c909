import { part } from "../part.js";

export const entriesText = part("entries", {
  computer: "Computer",
  together: "Two at one device",
  tooShort: "too short to count",
});

export const gameListText = part("gameList", {
  heading: "Finished games",
  show: "Show",
  all: "All",
  online: "Online",
  local: "This device",
  more: "Show more",
  download: "Download all",
  packed: (games: number) => `${games} packed…`,
  none: "No finished games yet.",
});

export const gameRowText = part("gameRow", {
  review: "Review",
  edit: "Edit on the board",
  sgf: "Download SGF",
  black: "played Black",
  white: "played White",
});

export const gameSummaryText = part("gameSummary", {
  noClock: "no clock",
  days: (days: number) => (days === 1 ? "1 day a move" : `${days} days a move`),
  rated: "rated",
  friendly: "friendly",
  handicap: (stones: number) => `handicap ${stones}`,
  won: "Won",
  lost: "Lost",
  black: "Black won",
  white: "White won",
  aborted: "Aborted",
  drawn: "Drawn",
  count: (margin: string) => `by ${margin}`,
  resignation: "by resignation",
  time: "on time",
  left: "by forfeit",
  levels: { beginner: "Beginner", easy: "Easy", medium: "Medium", strong: "Strong" },
});

export const myGamesPageText = part("myGamesPage", {
  title: "My games",
  computer: "Play the computer",
  online: "Play online",
  guest: "You play as a guest, so only this browser reaches your online games.",
  secure: "Secure your account",
});
