import { DEFAULT_TERMS, TIME_CONTROLS } from "@hinoki-go/rules/protocol";
import { describe, expect, test } from "vitest";
import { FakePlatform, person, type FakeSocket } from "../testing/fake-platform.js";
import { DAY, FakeSite, MINUTE, SECOND, useFakeTime } from "../testing/fake-site.js";
import { BY_POST } from "../testing/game-in-room.js";
import LobbyRoom from "./lobby-room.js";

useFakeTime();

/** A lobby with people of these names and Elo. */
async function lobbyWith(elos: Record<string, number> = { ann: 1000, ben: 1000, cem: 1000 }) {
  const site = new FakeSite();
  const room = new FakePlatform(LobbyRoom, site.ask);
  const people: Record<string, FakeSocket> = {};
  for (const [id, elo] of Object.entries(elos)) people[id] = await room.connect(person(id, elo));
  await room.wait(SECOND);
  const pairs = () => site.asked("create-game").map(({ players }) => players.join());
  return { site, room, pairs, ...people } as {
    site: FakeSite;
    room: FakePlatform;
    pairs: typeof pairs;
  } & Record<string, FakeSocket>;
}

const challenge = (player: string) => ({ type: "challenge", player });
const seek = (wishes = {}) => ({ type: "seek", wishes });
const running = (id: string, black: string, white: string) => ({
  id,
  black: person(black),
  white: person(white),
  terms: DEFAULT_TERMS,
});

test("a newcomer gets the whole list, and the others only what changed", async () => {
  const { room, ann, ben } = await lobbyWith();
  ann.inbox.length = 0;
  const dora = await room.connect(person("dora"));
  await (await room.connect(person("cem"))).hangUp();
  await ben.hangUp();
  await room.tell({ type: "player-changed", player: person("cem", 1040) });
  await room.wait(SECOND);
  expect(dora.last("lobby").people).toHaveLength(4);
  expect(ann.inbox).toEqual([
    { type: "people", joined: [person("dora"), person("cem", 1040)], left: ["ben"] },
  ]);
});

test("running games follow the site's notices, and its list makes up for a lost one", async () => {
  const { site, room, ann } = await lobbyWith();
  await room.tell({ type: "game-started", game: running("g1", "dora", "emil") });
  await room.wait(SECOND);
  expect(ann.last("games")).toMatchObject({ started: [{ id: "g1" }], ended: [] });
  site.answers["running-games"] = () => ({ games: [running("g2", "ann", "emil")] });
  await room.wait(2 * MINUTE);
  expect(ann.all("games").slice(1)).toMatchObject([{ started: [{ id: "g2" }], ended: ["g1"] }]);
  expect(await ann.say(seek())).toBe("already-playing");
});

test("chat outlasts a crash, but not its writer's ban", async () => {
  const { room, ann, ben } = await lobbyWith();
  await ann.say({ type: "chat", text: "Hello" });
  await ben.say({ type: "chat", text: "Rude" });
  await room.tell({ type: "evict", player: "ben" });
  room.crash();
  expect((await room.connect(person("cem"))).last("lobby").chat).toMatchObject([
    { from: { name: "ANN" }, text: "Hello" },
  ]);
});

describe("a challenge", () => {
  test("that is accepted sends both to one set-up, and ends their other challenges", async () => {
    const { pairs, ann, ben, cem } = await lobbyWith();
    await ann.say(challenge("ben"));
    await ann.say(challenge("cem"));
    await cem.say(challenge("ben"));
    expect(ben.last("yours").challenges).toHaveLength(2);
    ben.deliver('{"type":"accept","player":"ann"}');
    expect(await cem.say({ type: "accept", player: "ann" })).toBe("no-challenge");
    expect(pairs()).toEqual(["ann,ben"]);
    expect(ann.last("game").id).toBe(ben.last("game").id);
    expect([cem.last("yours").challenges, cem.last("unanswered").reason]).toEqual([[], "left"]);
  });

  test("that crosses one from the other side is an acceptance", async () => {
    const { pairs, ann, ben } = await lobbyWith();
    await ann.say(challenge("ben"));
    await ben.say(challenge("ann"));
    expect(pairs()).toEqual(["ann,ben"]);
  });

  test("can be declined, expires after a minute, and cannot be accepted by anyone else", async () => {
    const { room, ann, ben, cem } = await lobbyWith();
    await ann.say(challenge("ben"));
    expect(await ann.say({ type: "accept", player: "ben" })).toBe("no-challenge");
    expect(await cem.say({ type: "accept", player: "ann" })).toBe("no-challenge");
    await ben.say({ type: "decline", player: "ann" });
    await ann.say(challenge("ben"));
    await room.wait(MINUTE);
    expect(ann.all("unanswered").map(({ reason }) => reason)).toEqual(["declined", "expired"]);
  });

  test("is refused to oneself, to someone away, across a block, and past the limits", async () => {
    const { site, ann, ben } = await lobbyWith({ ann: 1, ben: 1, a: 1, b: 1, c: 1, d: 1, e: 1, f: 1 });
    site.answers["check-pair"] = ({ players }) =>
      players[1] === "ben" ? { ok: false, reason: "blocked" } : undefined;
    const refusals = [];
    for (const id of ["ann", "dora", "ben", ..."abcdef", "a", "a"])
      refusals.push(await ann.say(challenge(id)));
    expect(refusals.filter(Boolean)).toEqual([
      "yourself",
      "not-here",
      "blocked",
      "too-many-challenges",
      "too-fast",
    ]);
    expect(ben.last("yours").challenges).toEqual([]);
  });

  test("by name opens a correspondence set-up that the challenger accepts", async () => {
    const { site, ann } = await lobbyWith();
    const byName = (name: string, terms = BY_POST as object) =>
      ann.say({ type: "challenge-by-name", name, terms: { ...DEFAULT_TERMS, ...terms } });
    expect([await byName("Nobody"), await byName("Ann"), await byName("Dora", {})]).toEqual([
      "unknown-player",
      "yourself",
      "not-correspondence",
    ]);
    await byName("Dora");
    expect(site.asked("create-game")).toMatchObject([
      { game: ann.last("game").id, players: ["ann", "dora"], accepted: ["ann"] },
    ]);
  });
});

describe("a quick game", () => {
  test("pairs the nearest in Elo at once, and those far apart as they wait", async () => {
    const { room, pairs, ...people } = await lobbyWith({ ann: 1000, ben: 1500, cem: 1550, dora: 1450 });
    for (const id of ["ann", "ben", "cem", "dora"]) await people[id].say(seek());
    await room.wait(9 * SECOND);
    expect(pairs()).toEqual(["ben,cem"]);
    await room.wait(SECOND);
    expect(pairs()).toEqual(["ben,cem", "ann,dora"]);
  });

  test("honors both sides' wishes", async () => {
    const { site, ann, ben, cem } = await lobbyWith();
    await ann.say(seek({ size: 19, time: TIME_CONTROLS[2] }));
    await ben.say(seek({ size: 19, time: TIME_CONTROLS[0] }));
    await cem.say(seek({ kind: "friendly" }));
    const terms = { size: 19, time: TIME_CONTROLS[2], kind: "friendly" };
    expect(site.asked("create-game")).toMatchObject([{ players: ["ann", "cem"], terms }]);
    expect(ben.last("yours").seek.wishes.size).toBe(19);
  });

  test("goes on looking if the site will not pair two", async () => {
    const { site, room, pairs, ann, ben, cem } = await lobbyWith();
    site.answers["create-game"] = ({ players }) =>
      players.includes("ben") ? { ok: false, reason: "blocked" } : undefined;
    for (const each of [ann, ben]) await each.say(seek());
    await room.wait(5 * SECOND);
    expect(ann.last("yours").seek).toBeDefined();
    await cem.say(seek());
    expect(pairs()).toEqual(["ann,ben", "ann,cem"]);
  });

  test("with no other seeker, challenges those who are free, the nearest first and each once", async () => {
    const { room, pairs, ann, ben, cem, dora } = await lobbyWith({
      ann: 1000,
      ben: 1300,
      cem: 1100,
      dora: 1000,
    });
    await room.tell({ type: "game-started", game: running("g1", "dora", "emil") });
    await ann.say(seek({ size: 13 }));
    await room.wait(15 * SECOND);
    expect(cem.last("yours").challenges).toMatchObject([{ from: { id: "ann" }, terms: { size: 13 } }]);
    await cem.say({ type: "decline", player: "ann" });
    await room.wait(SECOND);
    await ben.say({ type: "accept", player: "ann" });
    expect([pairs(), dora.last("yours").challenges]).toEqual([["ann,ben"], []]);
  });
});

describe("an invitation", () => {
  test("is taken up by one friend, and calls the inviter when they are back", async () => {
    const { room, pairs, ann, ben, cem } = await lobbyWith();
    await ann.say({ type: "invite" });
    const { code } = ann.last("invitation");
    expect(await ann.say({ type: "accept-invitation", code })).toBe("yourself");
    await ann.hangUp();
    room.hibernate();
    await ben.say({ type: "read-invitation", code });
    expect(ben.last("invited").by.name).toBe("ANN");
    ben.deliver(JSON.stringify({ type: "accept-invitation", code }));
    expect(await cem.say({ type: "accept-invitation", code })).toBe("no-invitation");
    expect(pairs()).toEqual(["ann,ben"]);

    await room.wait(10 * MINUTE);
    const back = await room.connect(person("ann"));
    expect(back.last("game")).toEqual(ben.last("game"));
    await back.say({ type: "going" });
    expect((await room.connect(person("ann"))).all("game")).toEqual([]);
  });

  test("expires after a week, and is then swept out of storage", async () => {
    const { room, ann } = await lobbyWith();
    await ann.say({ type: "invite" });
    room.crash(7 * DAY);
    const ben = await room.connect(person("ben"));
    expect(await ben.say({ type: "read-invitation", code: ann.last("invitation").code })).toBe(
      "no-invitation",
    );
    await room.tell({ type: "ping" });
    expect([...room.stored.keys()]).toEqual(["version"]);
  });
});
