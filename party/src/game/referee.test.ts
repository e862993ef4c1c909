import { timeLeft } from "@hinoki-go/rules/match";
import { expect, test, vi } from "vitest";
import { DAY, MINUTE, SECOND, useFakeTime } from "../testing/fake-site.js";
import { ANN, BEN, BY_POST, eventsOf, matchOf, startRoom } from "../testing/game-in-room.js";

useFakeTime();

test("the alarm ends a game on time with nobody there, and the site is told", async () => {
  const { room, reports } = await startRoom(BY_POST);
  room.crash();
  await room.wait(DAY - 1);
  expect(reports().at(-1).type).toBe("waiting");
  await room.wait(1);
  expect(
    reports()
      .find(({ events }) => events)
      .events.at(-1).result,
  ).toMatchObject({ winner: "white", reason: "time" });
});

test("no answer from the site, no verdict", async () => {
  const { site, room, ann } = await startRoom();
  site.down = true;
  await room.wait(20 * MINUTE);
  expect(await ann.say({ type: "play", point: "E5" })).toBe("unavailable");
  expect(matchOf(ann).result).toBeUndefined();
  site.down = false;
  await room.wait(10 * SECOND);
  expect(matchOf(ann).result?.reason).toBe("time");
});

test.each([
  ["the alarm", 3 * 60 * MINUTE, SECOND],
  ["a player", MINUTE, 0],
])("an outage is charged to nobody when %s wakes the room", async (_, downFor, alone) => {
  const { site, room, play } = await startRoom();
  await play("E5");
  await room.wait(MINUTE);
  room.crash(downFor);
  site.outages = [{ from: Date.now() - downFor, to: Date.now() }];
  await room.wait(alone);
  const ben = await room.connect(BEN);
  await room.connect(ANN);
  await room.wait(8 * SECOND - alone);
  expect(timeLeft(matchOf(ben), "white", Date.now())).toBe(9 * MINUTE);
  expect(await ben.say({ type: "play", point: "C3" })).toBeUndefined();
});

test("nor is a standstill during which the sockets stayed open", async () => {
  const { site, ann, play } = await startRoom();
  site.outages = [{ from: Date.now(), to: Date.now() + 5 * MINUTE }];
  vi.setSystemTime(Date.now() + 5 * MINUTE);
  await play("E5");
  expect(matchOf(ann).clock.left.black).toBe(10 * MINUTE + 5 * SECOND);
});

test("a reload leaves no trace, but two minutes away on one's own turn lose", async () => {
  const { room, ann, ben } = await startRoom();
  await ann.hangUp();
  const reloaded = await room.connect(ANN);
  await room.wait(10 * SECOND);
  expect(eventsOf(ben)).toHaveLength(1);
  await reloaded.hangUp();
  await room.wait(2 * MINUTE + 2 * SECOND - 1);
  expect(matchOf(ben)).toMatchObject({ phase: "playing", away: { black: expect.any(Number) } });
  await room.wait(1);
  expect(matchOf(ben).result).toMatchObject({ winner: "white", reason: "left" });
});

test("a connection that dies without a word is found, and one that answers probes is kept", async () => {
  const { room, ann, ben } = await startRoom();
  ann.dead = true;
  await room.wait(MINUTE);
  expect([ann.closeCode, ben.closeCode]).toEqual([4408, undefined]);
  expect(Object.keys(matchOf(ben).away)).toEqual(["black"]);
});

test("a player who comes back just after the site failed to answer is credited before moving", async () => {
  const { site, room } = await startRoom();
  site.outages = [{ from: Date.now(), to: Date.now() + MINUTE }];
  site.down = true;
  room.crash(MINUTE);
  await room.connect(BEN);
  site.down = false;
  const ann = await room.connect(ANN);
  await ann.say({ type: "play", point: "E5" });
  expect(matchOf(ann).clock.left.black).toBe(10 * MINUTE + 5 * SECOND);
});
