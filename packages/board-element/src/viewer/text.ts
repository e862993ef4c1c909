import type { Translations } from "../language/language.js";

const en = {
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
};

const de: ViewerText = {
  keys: "Links und rechts gehen durch die Partie, auf und ab wechseln die Variante. Mit Umschalt bewegen sie über das Brett.",
  first: "Erster Zug",
  previous: "Voriger Zug",
  next: "Nächster Zug",
  last: "Letzter Zug",
  move: "Zug",
  start: "Anfang",
  game: "Partie",
  about: "Über diese Partie",
  variation: "Variante",
  pass: "Passen",
  black: "Schwarz",
  white: "Weiß",
  info: {
    name: "Name",
    event: "Turnier",
    round: "Runde",
    place: "Ort",
    date: "Datum",
    rules: "Regeln",
    komi: "Komi",
    handicap: "Vorgabe",
    captures: "Gefangene",
    result: "Ergebnis",
  },
  line: "Zeile",
  warnings: {
    occupied: "ist schon besetzt",
    suicide: "ist Selbstmord",
    ko: "verletzt die Ko-Regel",
    "bad-point": "liegt nicht auf dem Brett",
    "bad-komi": "ist kein Komi",
  },
};

export type ViewerText = typeof en;

export const viewerText: Translations<ViewerText> = { en, de };
