import type { FigureText } from "../en/figure.js";
import { text as board } from "./board.js";

const { circle, square, triangle, cross, selected } = board.marks;

export const text: FigureText = {
  words: {
    figure: (ordinal) => `Figur ${ordinal}`,
    moves: (range) => `Züge ${range}`,
    move: (number) => `Zug ${number}`,
    at: (number, place) => `${number} auf ${place}`,
    pass: (number) => `${number} passt`,
    elsewhere: (number) => `${number} anderswo`,
    position: "Go-Stellung",
    black: "Schwarz",
    white: "Weiß",
    marks: { circle, square, triangle, cross, selected },
  },
  faults: {
    "bad-moves": (asked) =>
      `„${asked}“ nennt keine Züge. Ein Abschnitt reicht von einem Zug zu einem späteren: 1-50.`,
    "no-such-move": (last) => `Die Partie endet mit Zug ${last}.`,
    "too-many": () => "Das sind mehr als 2.000 Züge oder 100 Figuren. Wähle weniger Züge.",
  },
  title: "Diagramm speichern",
  show: "Zeigen",
  extents: { position: "Diese Stellung", stretch: "Nummerierte Züge", all: "Die ganze Partie" },
  from: "Von Zug",
  to: "Bis Zug",
  restarts: "Ab 1 zählen",
  view: "Ausschnitt",
  badView: "Nenne zwei Ecken des Ausschnitts, etwa A1-H6.",
  style: "Stil",
  styles: { teahouse: "Teehaus", "moon-garden": "Mondgarten", print: "Schwarzweiß" },
  coordinates: "Koordinaten",
  preview: "Vorschau",
  save: { svg: "SVG speichern", png: "PNG speichern" },
  notSaved: "Der Browser konnte dieses Bild nicht erzeugen. Speichere es als SVG oder wähle weniger Züge.",
  close: "Schließen",
};
