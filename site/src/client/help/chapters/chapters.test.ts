import { passAlive } from "@hinoki-go/rules";
import { expect, test } from "vitest";
import { matchPage } from "../../../api/page-paths.js";
import { PARTS } from "./index.js";

const chapters = PARTS.flatMap((part) => part.chapters);
const figuresOf = (id) =>
  chapters.find((chapter) => chapter.id === id).blocks.flatMap((block) => block.figures ?? []);

function wordsIn(value) {
  if (typeof value !== "object") return [];
  return "en" in value
    ? [value]
    : Object.entries(value).flatMap(([key, part]) => (key === "game" ? [] : wordsIn(part)));
}

test("both languages give the same figures and link to the same pages, which exist", () => {
  const figures = (text) => (text.match(/\d+/g) ?? []).sort();
  const links = (text) => text.match(/(?<=\]\().+?(?=\))/g) ?? [];
  const texts = wordsIn(PARTS);
  expect(texts.length).toBeGreaterThan(80);
  for (const { en, de } of texts) {
    expect(figures(de), en).toEqual(figures(en));
    expect(links(de), en).toEqual(links(en));
    expect(links(en).filter((path) => !matchPage(path))).toEqual([]);
  }
});

test("the diagrams show what their captions say", () => {
  const [corners, , , ko] = figuresOf("forbidden");
  expect([corners.game.refusal("A5"), corners.game.refusal("E1")]).toEqual([undefined, "suicide"]);
  expect(ko.game.barredPoints()).toEqual(["B3"]);

  const [twoEyes, falseEye, seki] = figuresOf("life").map(({ game }) => game);
  expect(passAlive(twoEyes.position)).toEqual(twoEyes.position.stones("white"));
  expect(falseEye.play("C1").captured).toEqual(["D1"]);
  expect(seki.play("C1", "black").play("E1").captured).toHaveLength(6);
  expect(seki.play("C1", "white").play("A1").captured).toHaveLength(5);

  const [, { game, dead, caption }] = figuresOf("counting");
  const { black, white, territory } = game.score(dead);
  for (const figure of [black, white, territory.black.length, territory.white.length]) {
    expect(caption.en).toContain(` ${figure}`);
  }
});
