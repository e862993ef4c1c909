import { part } from "../part.js";

export const viewerText = part("viewer", {
  keys: "Left and right step through the game, up and down change the variation. With Shift they move over the board.",
  first: "First move",
  previous: "Previous move",
  next: "Next move",
  last: "Last move",
  move: "Move",
  start: "Start",
  game: "Game",
  about: "About this game",
  variation: "Variation",
  pass: "Pass",
  black: "Black",
  white: "White",
  info: {
    name: "Name",
    event: "Event",
    round: "Round",
    place: "Place",
    date: "Date",
    rules: "Rules",
    komi: "Komi",
    handicap: "Handicap",
    captures: "Captures",
    result: "Result",
  },
  line: "Line",
  warnings: {
    occupied: "is played on a stone",
    suicide: "is suicide",
    ko: "breaks the ko rule",
    "bad-point": "is not on the board",
    "bad-komi": "is no komi",
  },
});

export type ViewerText = typeof viewerText.english;
