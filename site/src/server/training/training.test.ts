import { expect, test } from "vitest";
import { MAX_SHIFT, startRating } from "../../api/puzzle-rating.js";
import { mergeTraining, TRAINING_LIMITS } from "../../api/training.js";
import { training } from "../database/schema.js";
import { siteWithPair, testSite } from "../testing/fixtures.js";
import { PASSWORD } from "../testing/visitor.js";

const first = { puzzle: 1000, player: 1000, deviation: 80 };
const tried = (at, result = "failed", puzzle = "1-1") => ({ type: "try", puzzle, at, result, first });
const own = (id, position = {}, game = {}) => ({
  type: "own",
  puzzle: id,
  at: 1,
  position: {
    kind: "life-and-death",
    id,
    diagram: "X..\n...\n..O",
    toPlay: "black",
    move: 3,
    played: "pass",
    goal: "kill",
    target: "C1",
    region: ["C1", "B1"],
    ...position,
  },
  game: { black: "Anna", white: "Ben", date: "2026-12-30", path: "/review?game=x1", ...game },
});
const send = (player, ...entries) => player.send("POST", "training", { entries });
const ratingOf = async (player, id = "1-1") => (await player.get("puzzle-ratings"))[id];

test("what devices send at once, and again, is in the log once, and each can ask for what is new", async () => {
  const { anna, ben } = await siteWithPair();
  const entries = [tried(1), tried(2, "solved", "0-7"), own("a")];
  await Promise.all([send(anna, ...entries), send(anna, entries[1]), send(anna, entries[0], entries[0])]);
  const log = await anna.get("training");
  expect([log.last, mergeTraining([], log.entries)]).toEqual([3, mergeTraining([], entries)]);
  await send(anna, tried(1), tried(3));
  expect((await anna.get("training?after=3")).entries).toEqual([tried(3)]);
  expect((await ben.get("training")).entries).toEqual([]);
});

test("a dropped puzzle is erased, and a device that still has it does not bring it back", async () => {
  const { anna } = await siteWithPair();
  for (const entry of [own("a"), { type: "drop", puzzle: "a" }, own("a")]) await send(anna, entry);
  expect((await anna.get("training")).entries).toEqual([{ type: "drop", puzzle: "a" }]);
});

test("the log is in the export, and goes with the account", async () => {
  const { site, anna } = await siteWithPair();
  await send(anna, own("a"), tried(5));
  expect((await anna.get("account/export")).training).toEqual([own("a"), tried(5)]);
  await anna.send("POST", "account/delete", { password: PASSWORD });
  expect(await site.db.$count(training)).toBe(0);
});

test("a puzzle's rating moves with each account's one first try", async () => {
  const { anna, ben } = await siteWithPair();
  await send(anna, tried(1), tried(2), tried(3, "failed", "9-9"));
  const once = await ratingOf(anna);
  expect(once - startRating("1-1")).toBeGreaterThan(10);
  expect(once - startRating("1-1")).toBeLessThan(35);
  await send(anna, tried(4));
  // As when Anna was a guest, and has logged in.
  await send(ben, tried(1));
  expect(await anna.get("puzzle-ratings")).toEqual({ "1-1": once });
  await send(ben, tried(5, "solved", "2-1"));
  expect(await ratingOf(anna, "2-1")).toBeLessThan(startRating("2-1"));
});

test("new guests at one address soon have no say, and all the world cannot move a puzzle far from its level", async () => {
  const site = await testSite();
  const strong = (at) => ({ ...tried(at), first: { ...first, player: 3000, deviation: 30 } });
  const ratings = [];
  for (let at = 0; at < 5; at++) {
    const guest = await Object.assign(site.visitor(), { address: "192.0.2.1" }).becomeGuest();
    await send(guest, strong(at));
    ratings.push(await ratingOf(guest));
  }
  expect(new Set(ratings).size).toBe(3);
  for (let at = 5; at < 12; at++) await send(await site.guest(), strong(at));
  expect(await ratingOf(site.visitor())).toBe(startRating("1-1") + MAX_SHIFT);
});

test.each([
  [{ ...tried(1), result: "won" }],
  [{ ...tried(1), first: { ...first, player: 1e9 } }],
  [tried(-1)],
  [own("a", { diagram: "X.\n?" })],
  [own("a", { target: "B2" })],
  [own("a", { region: ["T19"] })],
  [own("a", { id: "b" })],
  [own("a", {}, { path: "//elsewhere.example" })],
  Array(TRAINING_LIMITS.entriesPerRequest).fill({ type: "drop", puzzle: "a" }),
])("entries that no device makes are refused whole (%#)", async (...wrong) => {
  const { anna } = await siteWithPair();
  expect((await send(anna, tried(2), ...wrong)).error).toBe("invalid");
  expect((await anna.get("training")).entries).toEqual([]);
});

test("an account that is full of own puzzles refuses another, and still takes tries", async () => {
  const { anna } = await siteWithPair();
  for (let count = 0; count < 2 * TRAINING_LIMITS.ownPuzzles; count += 40)
    await send(anna, ...Array.from({ length: 40 }, (_, index) => own(`p${count + index}`)));
  expect((await send(anna, own("a"))).error).toBe("too-many");
  expect((await send(anna, tried(1))).status).toBe(204);
});
