import { nextDeadline, timeLeft } from "@hinoki-go/rules/match";
import { expect, test, vi } from "vitest";
import { DAY, MINUTE, SECOND, useFakeTime } from "../testing/fake-site.js";
import { ANN, BEN, BY_POST, matchOf, startRoom } from "../testing/game-in-room.js";

useFakeTime();

const setClock = (by: number) => vi.setSystemTime(Date.now() + by);

test("after the clock is set back, turns are timed as before, by the time that players are told", async () => {
  const { room, ann, play } = await startRoom();
  const told: number[] = [];
  room.onSend = ({ now }) => now && told.push(now);
  await play("E5");
  setClock(-DAY);
  await ann.say({ type: "ping" });
  await room.wait(MINUTE);
  await ann.say({ type: "ping" });
  expect(timeLeft(matchOf(ann), "white", told.at(-1)!)).toBe(9 * MINUTE);
  room.hibernate();
  await play("C3");
  expect(matchOf(ann).clock.left.white).toBe(9 * MINUTE + 5 * SECOND);
  expect(told.at(-1)).toBe(matchOf(ann).lastMoveAt);
  await room.wait(10 * MINUTE + 5 * SECOND);
  expect(matchOf(ann).result).toBeUndefined();
  await room.wait(SECOND);
  expect(matchOf(ann).result).toMatchObject({ winner: "white", reason: "time" });
});

test("an outage after the clock was set back is charged to nobody", async () => {
  const { site, room, play } = await startRoom();
  setClock(-DAY);
  await play("E5");
  await room.wait(MINUTE);
  room.crash(60 * MINUTE);
  site.outages = [{ from: Date.now() - 60 * MINUTE, to: Date.now() }];
  const ben = await room.connect(BEN);
  await room.connect(ANN);
  await room.wait(8 * SECOND);
  await ben.say({ type: "play", point: "C3" });
  expect(matchOf(ben).clock.left.white).toBe(9 * MINUTE + 5 * SECOND);
});

test("until the site has heard of it, a match whose clock was set back stands still", async () => {
  const { site, room, ann, play } = await startRoom();
  site.down = true;
  setClock(-DAY);
  await ann.say({ type: "ping" });
  await room.wait(20 * MINUTE);
  await play("E5");
  expect(matchOf(ann).clock.left.black).toBe(10 * MINUTE + 5 * SECOND);
});

test("the site is told a correspondence deadline by its own clock", async () => {
  const { ann, play, reports } = await startRoom(BY_POST);
  setClock(-30 * DAY);
  await play("E5");
  expect(reports().at(-1).deadline).toBe(Date.now() + DAY);
  expect(nextDeadline(matchOf(ann))?.at).toBe(Date.now() + 31 * DAY);
});

test("a jump forward too short to be taken for a silence is found by the player's own measure", async () => {
  const { site, ann } = await startRoom();
  site.outages = [{ from: Date.now(), to: Date.now() + 6 * SECOND }];
  setClock(6 * SECOND);
  await ann.say({ type: "play", point: "E5", thought: 0 });
  expect(matchOf(ann).clock.left.black).toBe(10 * MINUTE + 5 * SECOND);
});

test("a clock that is set back locks nobody out, and lifts no limit", async () => {
  const { room, ann } = await startRoom();
  const chat = () => ann.say({ type: "chat", text: "Hello" });
  for (let line = 0; line < 6; line++) await chat();
  setClock(-DAY);
  expect(await chat()).toBe("too-fast");
  await room.wait(2 * SECOND);
  expect([await chat(), await chat()]).toEqual([undefined, "too-fast"]);
  expect([ann.closeCode, (await room.connect(ANN)).closeCode]).toEqual([undefined, undefined]);
});

test("nor does it hide a connection that has died", async () => {
  const { room, ann } = await startRoom();
  ann.dead = true;
  setClock(-DAY);
  await room.wait(MINUTE);
  expect(ann.closeCode).toBe(4408);
});
