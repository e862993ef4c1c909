// The sample is what release 0.1 stored of games in marking and after each kind of ending, with the match that it
// folded from them. Never change it.
import { expect, test, vi } from "vitest";
import GameRoom from "../game/game-room.js";
import sample from "../testing/endings-version-1.json" with { type: "json" };
import { FakePlatform } from "../testing/fake-platform.js";
import { FakeSite, SECOND, useFakeTime } from "../testing/fake-site.js";
import { ANN, BEN, matchOf } from "../testing/game-in-room.js";

useFakeTime();

async function open(name: string) {
  const { time, alarm, stored } = structuredClone(sample[name]);
  vi.setSystemTime(time);
  const site = new FakeSite();
  const room = Object.assign(new FakePlatform(GameRoom, site.ask, new Map(Object.entries(stored))), {
    alarm,
  });
  const [ann, ben] = [await room.connect(ANN), await room.connect(BEN)];
  const reported = () => site.asked("report").find(({ report }) => report.type === "finished")?.report.events;
  return { room, ann, ben, reported };
}

test.each(Object.keys(sample))("the room %s of version 1 holds the same match as it did", async (name) => {
  const match = matchOf((await open(name)).ann);
  expect(match).toMatchObject(sample[name].match);
  expect(match.game.moves.map(({ point }) => point).join(" ")).toBe(sample[name].moves);
});

test.each(["agreed", "fallback", "strict", "time", "left", "abort"])(
  "the ending %s, which version 1 had not reported, reaches the site with all its events",
  async (name) => {
    const batches = Object.entries(sample[name].stored).filter(([key]) => key.startsWith("events:"));
    expect((await open(name)).reported()).toMatchObject(batches.flatMap(([, events]) => events));
  },
);

test("a proposal of version 1 meets the one that was missing", async () => {
  const { ben } = await open("proposing");
  await ben.say({ type: "propose", dead: ["B5", "H5"] });
  expect(matchOf(ben).marking?.fallback).toEqual(["B5"]);
});

test("a marking that version 1 extended runs to the later deadline, and the fallback is scored", async () => {
  const { room, reported } = await open("extended");
  await room.wait(29 * SECOND);
  expect(reported()).toBeUndefined();
  await room.wait(3 * SECOND);
  expect(reported().at(-1).result.count).toMatchObject({ basis: "fallback", dead: ["B5"], margin: -16.5 });
});

test("a rematch that version 1 had agreed still leads to its game", async () => {
  expect((await open("rematch")).ann.last("rematch").game).toBe(sample.rematch.stored.table.rematch.game);
});
