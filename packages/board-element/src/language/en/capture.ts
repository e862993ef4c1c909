import type { Color } from "@hinoki-go/rules";
import { part } from "../part.js";

/** What a capturing puzzle says in place of the texts of `puzzle`, by what is marked in it. */
export const captureText = part("capture", {
  numbered: (number: number): string => `Capturing puzzle ${number}`,
  level: "Before level 1",
  task: (color: Color): string => `${color === "black" ? "Black" : "White"} to capture`,
  stones: (marked: string): string => `Marked: ${marked}.`,
  unproven: "The computer finds no sure capture after this one.",
  stone: {
    prompt: (liberties: number): string =>
      `Capture the stone marked with a triangle before its chain gets ${liberties} liberties.`,
    captured: "The marked stone is captured.",
    caught: "The marked stone cannot get away.",
    escapes: (liberties: number): string =>
      `The marked stone gets away: its chain can reach ${liberties} liberties.`,
  },
  chain: {
    prompt: (liberties: number): string =>
      `Capture the stones marked with triangles before they get ${liberties} liberties.`,
    captured: "The marked stones are captured.",
    caught: "The marked stones cannot get away.",
    escapes: (liberties: number): string =>
      `The marked stones get away: they can reach ${liberties} liberties.`,
  },
  twoChains: {
    prompt: (liberties: number): string =>
      `Capture one of the two chains marked with triangles before both get ${liberties} liberties.`,
    captured: "One of the marked chains is captured.",
    caught: "The marked chains cannot both get away.",
    escapes: (liberties: number): string =>
      `Both marked chains get away: they can reach ${liberties} liberties.`,
  },
});

export type CaptureText = typeof captureText.english;
