import type { Translations } from "../language/language.js";

const count = (number: number, one: string, many: string): string => `${number} ${number === 1 ? one : many}`;

const en = {
  board: (size: string): string => `Go board, ${size}`,
  keys: "Move with the arrows or type a point. Enter plays. A question mark tells a chain's liberties.",
  side: { black: "Black", white: "White" },
  black: "black",
  white: "white",
  empty: "empty",
  last: "last move",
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
};

const de: BoardText = {
  board: (size) => `Go-Brett, ${size}`,
  keys: "Pfeiltasten bewegen, oder tippe einen Punkt ein. Enter setzt. Ein Fragezeichen nennt die Freiheiten einer Kette.",
  side: { black: "Schwarz", white: "Weiß" },
  black: "schwarz",
  white: "weiß",
  empty: "leer",
  last: "letzter Zug",
  dead: "tot",
  inRegion: "im Bereich",
  proposed: (color) => `Vorschlag ${color}`,
  territory: (side) => `Gebiet von ${side}`,
  marks: {
    circle: "Kreis",
    square: "Quadrat",
    triangle: "Dreieck",
    cross: "Kreuz",
    selected: "ausgewählt",
    good: "gut",
    bad: "schlecht",
  },
  stones: (number) => count(number, "Stein", "Steine"),
  liberties: (number) => count(number, "Freiheit", "Freiheiten"),
  passes: (side) => `${side} passt.`,
  captures: (number) => `Schlägt ${count(number, "Stein", "Steine")}.`,
  atari: (side, point, stones) => `${side} steht bei ${point} im Atari, ${stones}.`,
  noSuchPoint: (point) => `Den Punkt ${point} gibt es nicht.`,
  refusals: {
    occupied: "Dieser Punkt ist besetzt.",
    suicide: "Selbstmord: Der Stein hätte keine Freiheit.",
    ko: "Ko: Das würde eine frühere Stellung wiederholen.",
  },
  tapAgain: "Tippe noch einmal, um zu setzen.",
  badSize: "Ein Brett hat 1 bis 25 Linien je Richtung.",
  noViewer: "Die Partie konnte nicht geladen werden.",
};

export type BoardText = typeof en;

export const boardText: Translations<BoardText> = { en, de };
