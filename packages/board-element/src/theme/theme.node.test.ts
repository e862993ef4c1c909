import { expect, test } from "vitest";
import { THEMES, TOKENS } from "./theme.js";

function luminance(hex: string) {
  const [red, green, blue] = [1, 3, 5].map((at) => {
    const share = parseInt(hex.slice(at, at + 2), 16) / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

const PAPERS = ["background", "surface", "sunken"];
const onPaper = (inks: string[], least: number) =>
  inks.flatMap((ink) => PAPERS.map((paper) => [ink, paper, least] as const));
const PAIRS = [
  ...onPaper(["text", "muted", "accent", "good", "danger"], 4.5),
  ...onPaper(["focus", "border-strong"], 3),
  ["on-accent", "accent", 4.5],
  ["line", "wood", 7],
  ["black-stone", "wood", 7],
] as const;

test.each(THEMES)("%s has the contrast that WCAG AA asks for", (theme) => {
  const weak = PAIRS.filter(([ink, paper, least]) => {
    const [one, other] = [ink, paper].map((name) => luminance(TOKENS[name][THEMES.indexOf(theme)]) + 0.05);
    return Math.max(one / other, other / one) < least;
  });
  expect(weak).toEqual([]);
});
