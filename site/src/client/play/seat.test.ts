import { DELETED_NAME } from "@hinoki-go/rules/match";
import { expect, test } from "vitest";
import { isAtStake, mutableOpponent } from "./seat.js";

const [black, white] = [
  { id: "b", name: "Kaede" },
  { id: "w", name: "Momiji" },
];
const live = { status: "running", black, white, terms: { time: { type: "none" } } };
const VIEWERS = ["b", "w", "spectator", undefined];

test("only a player can mute, and only an opponent who still has an account", () => {
  expect(VIEWERS.map((viewer) => mutableOpponent(live, viewer))).toEqual([
    white,
    black,
    undefined,
    undefined,
  ]);
  expect(mutableOpponent({ ...live, white: { id: "w", name: DELETED_NAME } }, "b")).toBeUndefined();
  expect(mutableOpponent({ status: "set-up" }, "b")).toBeUndefined();
});

test("only the players of a running live game lose it by leaving the page", () => {
  expect(VIEWERS.map((viewer) => isAtStake(live, viewer))).toEqual([true, true, false, false]);
  const byPost = { ...live, terms: { time: { type: "correspondence", days: 3 } } };
  expect([byPost, { ...live, status: "finished" }, undefined].some((game) => isAtStake(game, "b"))).toBe(
    false,
  );
});
