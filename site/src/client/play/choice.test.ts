import { expect, test } from "vitest";
import { choiceInQuery } from "./choice.js";

const read = (query: string) => choiceInQuery(new URLSearchParams(query));

test("a link names what it wants, and the rest is a newcomer's game", () => {
  expect(read("level=strong")).toEqual({ level: "strong", size: 9, color: "black", handicap: 0 });
  expect(read("rank=20k")).toMatchObject({ rank: "20k", size: 9 });
  expect(read("size=19&color=white&handicap=9")).toEqual({
    level: "beginner",
    size: 19,
    color: "white",
    handicap: 9,
  });
});

test.each([
  "",
  "game=abc",
  "level=god",
  "rank=40k",
  "size=10",
  "size=9&handicap=6",
  "size=9&handicap=1",
  "size=9&color=red",
])("%j starts no game", (query) => expect(read(query)).toBeUndefined());
