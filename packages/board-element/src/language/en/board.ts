import { part } from "../part.js";

const count = (number: number, one: string, many: string): string => `${number} ${number === 1 ? one : many}`;

export const boardText = part("board", {
  board: (size: string): string => `Go board, ${size}`,
  keys: "Move with the arrows or type a point. Enter plays. A question mark tells a chain's liberties.",
  side: { black: "Black", white: "White" },
  black: "black",
  white: "white",
  empty: "empty",
  last: "last move",
  ko: "ko",
  dead: "dead",
  inRegion: "in the region",
  proposed: (color: string): string => `proposed ${color}`,
  territory: (side: string): string => `territory of ${side}`,
  marks: {
    circle: "circle",
    square: "square",
    triangle: "triangle",
    cross: "cross",
    selected: "selected",
    good: "good",
    bad: "bad",
  },
  stones: (number: number): string => count(number, "stone", "stones"),
  liberties: (number: number): string => count(number, "liberty", "liberties"),
  passes: (side: string): string => `${side} passes.`,
  captures: (number: number): string => `Captures ${count(number, "stone", "stones")}.`,
  atari: (side: string, point: string, stones: string): string =>
    `${side} is in atari at ${point}, ${stones}.`,
  noSuchPoint: (point: string): string => `There is no point ${point}.`,
  refusals: {
    occupied: "That point is occupied.",
    suicide: "Suicide: the stone would have no liberty.",
    ko: "Ko: that would repeat an earlier position.",
  },
  tapAgain: "Tap again to place the stone.",
  badSize: "A board has 1 to 25 lines each way.",
  noViewer: "The record could not be loaded.",
});

export type BoardText = typeof boardText.english;
