import type { BoardText } from "../en/board.js";

const count = (number: number, one: string, many: string): string => `${number} ${number === 1 ? one : many}`;

export const text: BoardText = {
  board: (size) => `Go-Brett, ${size}`,
  keys: "Bewege dich mit den Pfeiltasten, oder tippe einen Punkt ein. Enter setzt. Ein Fragezeichen nennt die Freiheiten einer Kette.",
  side: { black: "Schwarz", white: "Weiß" },
  black: "schwarz",
  white: "weiß",
  empty: "leer",
  last: "letzter Zug",
  ko: "Ko",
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
