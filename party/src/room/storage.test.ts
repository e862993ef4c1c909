// Each sample is what a release stored. Never change one: add a sample for each new version instead.
import { expect, test, vi } from "vitest";
import GameRoom from "../game/game-room.js";
import LobbyRoom from "../lobby/lobby-room.js";
import { FakePlatform } from "../testing/fake-platform.js";
import { FakeSite, MINUTE, START, useFakeTime } from "../testing/fake-site.js";
import { ANN, BEN, BY_POST, eventsOf, matchOf } from "../testing/game-in-room.js";
import sample from "../testing/storage-version-1.json" with { type: "json" };
import second from "../testing/storage-version-2.json" with { type: "json" };
import { STORAGE_VERSION } from "./storage.js";

useFakeTime();

function open(Room, stored: object, site = new FakeSite()) {
  vi.setSystemTime(START + MINUTE);
  return new FakePlatform(Room, site.ask, new Map(Object.entries(structuredClone(stored))));
}

test("a game stored in version 1 opens whole, and is played to its end", async () => {
  const site = new FakeSite();
  const ben = await open(GameRoom, sample.game, site).connect(BEN);
  expect(ben.last("match")).toMatchObject({ seat: "white", players: { black: ANN, white: BEN } });
  expect(matchOf(ben)).toMatchObject({
    length: 26,
    usedUndo: true,
    resumedAt: 4,
    clock: { left: { black: 603_000, white: 615_000 } },
    marking: { dead: ["G3"], fallback: [], confirmed: { black: true, white: false } },
  });
  await ben.say({ type: "confirm", dead: ["G3"] });
  expect(ben.last("chat-log").lines.map(({ text }) => text)).toEqual(["Viel Spaß", "Bold"]);
  expect(site.asked("report")[0].report.events.at(-1).result).toMatchObject({
    winner: "black",
    count: { margin: 73.5 },
  });
});

test("a set-up stored in version 1 opens whole, and leads to its game", async () => {
  const room = open(GameRoom, sample.setUp);
  const [ann, ben] = [await room.connect(ANN), await room.connect(BEN)];
  const { setUp } = ann.last("set-up");
  expect(setUp).toMatchObject({
    terms: { stake: 2000 },
    problem: { reason: "not-enough-taler", player: "ben" },
  });
  for (const each of [ann, ben]) await each.say({ type: "accept-terms", revision: setUp.revision });
  expect([ann.last("match").seat, matchOf(ann).terms.time]).toEqual(["black", BY_POST.time]);
});

test("a result that version 1 had not yet reported reaches the site, and its rematch offer stands", async () => {
  const site = new FakeSite();
  const ann = await open(GameRoom, sample.unreported, site).connect(ANN);
  expect(site.asked("report")).toMatchObject([
    { report: { type: "finished", events: eventsOf(ann) } },
    { report: { news: [{ player: "ben", about: "rematch-offered" }] } },
  ]);
  expect([matchOf(ann).result?.winner, ann.last("rematch").offeredBy]).toEqual(["black", "black"]);
});

test("a lobby stored in version 1 opens whole", async () => {
  const ann = await open(LobbyRoom, sample.lobby).connect(ANN);
  expect(ann.last("lobby").chat).toMatchObject([{ text: "Hello" }]);
  expect(ann.last("game").id).toBe("zv83n0mmh1d9");
  await ann.say({ type: "read-invitation", code: "ccjczhzxzm64" });
  expect(ann.last("invited").by).toEqual(BEN);
  await ann.say({ type: "read-invitation", code: "94pbphbtxz86" });
  expect(ann.all("game").map(({ id }) => id)).toEqual(["zv83n0mmh1d9", "zv83n0mmh1d9"]);
});

test("a byo-yomi game stored in version 2 opens with the period that it has lost, and goes on", async () => {
  const ben = await open(GameRoom, second.game).connect(BEN);
  expect(matchOf(ben)).toMatchObject({
    terms: { time: { type: "byo-yomi", minutes: 0, periods: 3, seconds: 30 } },
    clock: { left: { black: 60_000, white: 90_000 } },
  });
  await ben.say({ type: "play", point: "C7" });
  expect(matchOf(ben).game.moveNumber).toBe(4);
});

test("open challenges stored in version 2 are listed, and can be taken", async () => {
  const lobby = open(LobbyRoom, second.lobby);
  const [ann, ben] = [await lobby.connect(ANN), await lobby.connect(BEN)];
  await ben.say({ type: "follow", lists: true });
  const { openChallenges } = ben.last("lists");
  const withTime = (type: string) => openChallenges.find(({ terms }) => terms.time.type === type);
  expect(withTime("byo-yomi")).toMatchObject({ by: ANN, fair: true });
  expect(withTime("correspondence")).toMatchObject({ by: ANN, ranks: { weakest: "30k", strongest: "1d" } });
  await ben.say({ type: "take-challenge", id: withTime("correspondence").id });
  expect(ann.last("game").id).toBe(ben.last("game").id);
});

test.each([
  ["game", GameRoom],
  ["lobby", LobbyRoom],
])("a %s stored by a newer release is refused untouched", async (name, Room) => {
  const newer = { ...sample[name], version: STORAGE_VERSION + 1 };
  const room = open(Room, newer);
  expect(await room.connect(ANN)).toMatchObject({ closeCode: 4500, inbox: [] });
  expect(await room.tell({ type: "evict", player: "ann" })).toBe(409);
  await (await room.awake()).onAlarm?.().catch(() => undefined);
  expect(Object.fromEntries(room.stored)).toEqual(newer);
});
