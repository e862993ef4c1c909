import { FIGURE_WORDS, type FigureErrorCode } from "@hinoki-go/rules/figure";
import { part } from "../part.js";

const faults: Record<FigureErrorCode, (detail: string) => string> = {
  "bad-moves": (asked) =>
    `“${asked}” names no moves. A stretch runs from an earlier move to a later one: 1-50.`,
  "no-such-move": (last) => `The record ends at move ${last}.`,
  "too-many": () => "That is more than 2,000 moves or 100 figures. Choose fewer moves.",
};

export const figureText = part("figure", {
  words: FIGURE_WORDS,
  faults,
  title: "Save a diagram",
  show: "Show",
  extents: { position: "This position", stretch: "Numbered moves", all: "The whole game" },
  from: "From move",
  to: "To move",
  restarts: "Count from 1",
  view: "Show only",
  badView: "Name two corners of the part to show, such as A1-H6.",
  style: "Style",
  styles: { teahouse: "Teahouse", "moon-garden": "Moon garden", print: "Black and white" },
  coordinates: "Coordinates",
  preview: "Preview",
  save: { svg: "Save SVG", png: "Save PNG" },
  notSaved: "The browser could not make this picture. Save it as SVG, or choose fewer moves.",
  close: "Close",
});

export type FigureText = typeof figureText.english;
