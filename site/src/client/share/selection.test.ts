import { expect, test } from "vitest";
import { initialSelection, selected } from "./selection.js";
import { snippetsFor } from "./snippets.js";

const SITE = "https://go.example";
const choose = (query, more = {}) =>
  selected({ ...initialSelection(new URLSearchParams(query)), ...more }, "2026-12-24");
const snippetsOf = ({ embed, options }) => snippetsFor(embed, options, SITE, "Go");

test.each([
  "puzzle=9-999",
  "puzzle=1-151",
  "puzzle=",
  `puzzle=${SITE}/game/abc`,
  `puzzle=${SITE}/puzzles/daily?date=2026-02-30`,
  "daily=2026-12-25",
  "daily=yesterday",
  `game=${SITE}/puzzles/1-1`,
  "game=a/b",
  "record",
])("%s offers nothing", (query) => {
  expect(choose(query)).toBeUndefined();
});

test.each(["5-150", " 5-150 ", "/puzzles/5-150", `${SITE}/puzzles/5-150#x`, `${SITE}/embed/puzzle/5-150`])(
  "%s names a puzzle",
  (puzzle) =>
    expect(choose("puzzle", { puzzle })).toEqual({
      embed: { kind: "shipped-puzzle", id: "5-150" },
      options: {},
    }),
);

test.each(["daily=2026-12-20", `puzzle=${SITE}/puzzles/daily?date=2026-12-20`])(
  "%s keeps its date in every snippet",
  async (query) => {
    const { script, iframe, link } = await snippetsOf(choose(query));
    expect(script).toContain('<go-puzzle date="2026-12-20" daily>');
    expect(iframe).toContain(`src="${SITE}/embed/daily?date=2026-12-20"`);
    expect(link).toBe(`${SITE}/puzzles/daily?date=2026-12-20`);
  },
);

test("coordinates are written only where they differ from the element's default", () => {
  const written = (query, coordinates) => choose(query, { coordinates, sgf: "(;)" }).options.coordinates;
  expect([written("lesson", true), written("lesson", false)]).toEqual([undefined, "false"]);
  expect([written("record", true), written("record", false)]).toEqual(["", undefined]);
});

test("a place is written as people type it, and only for an element that can show it", async () => {
  const place = { sgf: "(;)", coordinates: false, move: "x", node: " 7 ", view: "a1 h6", figure: "1 – 50" };
  expect(choose("record", place).options).toEqual({ node: "7", view: "A1-H6", figure: "1-50" });
  expect(choose("record", { ...place, recordKind: "puzzle" }).options).toEqual({ coordinates: "false" });
  expect((await snippetsOf(choose("game=abc&move=12"))).link).toBe(`${SITE}/game/abc?move=12`);
});
