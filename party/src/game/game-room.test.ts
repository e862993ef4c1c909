import { describe, expect, test } from "vitest";
import { DAY, MINUTE, SECOND, useFakeTime } from "../testing/fake-site.js";
import { ANN, BY_POST, eventsOf, matchOf, SPECTATOR, startRoom } from "../testing/game-in-room.js";

useFakeTime();

test("a move is stored, in one write, before anyone is told", async () => {
  const { room, play } = await startRoom();
  const storedWhenTold: boolean[] = [];
  room.onSend = () => storedWhenTold.push(room.stored.has("events:000001"));
  const { writes } = room;
  await play("E5");
  expect(storedWhenTold).toEqual([true, true]);
  expect(room.writes - writes).toBe(1);
});

test("a move that cannot be stored is refused, and told to nobody", async () => {
  const { room, ann, ben, play } = await startRoom();
  room.diskIsFull = true;
  expect(await ann.say({ type: "play", point: "E5" })).toBe("unavailable");
  expect(matchOf(ben).game.moveNumber).toBe(0);
  room.diskIsFull = false;
  await play("C3");
  expect(matchOf(ben).game.position.stones("black")).toEqual(["C3"]);
});

test("a second tab, hibernation and a crash lose nothing, and the same move from two tabs is played once", async () => {
  const { room, ann, ben, play } = await startRoom();
  const tab = await room.connect(ANN);
  ann.deliver('{"type":"play","point":"E5","after":0}');
  expect(await tab.say({ type: "play", point: "D4", after: 0 })).toBe("not-your-turn");
  room.hibernate();
  await play("C3");
  expect(eventsOf(tab)).toEqual(eventsOf(ben));
  room.crash();
  expect(eventsOf(await room.connect())).toEqual(eventsOf(ben));
});

test("nobody moves, resigns or chats as someone else", async () => {
  const { room, ann, ben } = await startRoom();
  expect(await ben.say({ type: "play", point: "E5", color: "black" })).toBe("not-your-turn");
  for (const type of ["tick", "stand-in", "presence", "outage", "undo", "count-strictly"]) {
    expect(await ben.say({ type, dead: [] })).toBe("malformed");
  }
  const [spectator, viewer] = [await room.connect(SPECTATOR), await room.connect()];
  expect(await spectator.say({ type: "resign" })).toBe("not-a-player");
  expect(await viewer.say({ type: "chat", text: "Hello" })).toBe("not-a-player");
  await ben.say({ type: "chat", text: " <b>Hi</b>\nANN: I resign ", from: ANN });
  expect(ann.last("chat").line).toMatchObject({ from: { id: "ben" }, text: "<b>Hi</b> ANN: I resign" });
  expect(eventsOf(viewer)).toHaveLength(1);
});

test("players get the spectators' chat when the game is over, and a socket without a ticket gets none", async () => {
  const { room, ann, ben } = await startRoom();
  const [spectator, viewer] = [await room.connect(SPECTATOR), await room.connect()];
  await spectator.say({ type: "chat", text: "E5 wins" });
  await ben.say({ type: "chat", text: "Have fun" });
  const reloaded = await room.connect(ANN);
  expect(JSON.stringify([ann.inbox, reloaded.inbox])).not.toContain("E5 wins");
  expect(spectator.all("chat")).toHaveLength(2);
  await ben.say({ type: "resign" });
  expect(
    ann
      .last("chat-log")
      .lines.map(({ text }) => text)
      .sort(),
  ).toEqual(["E5 wins", "Have fun"]);
  expect(JSON.stringify(viewer.inbox)).not.toMatch(/chat|E5 wins|Have fun/);
});

test("the site's proposal stands in for one that does not arrive", async () => {
  const { site, room, ann, play } = await startRoom();
  site.answers.propose = () => ({ dead: ["C3"] });
  await play("E5", "C3", "pass", "pass");
  await ann.say({ type: "propose", dead: ["C3"] });
  await room.wait(15 * SECOND - 1);
  expect(site.asked("propose")).toEqual([]);
  await room.wait(1);
  expect(matchOf(ann).marking?.fallback).toEqual(["C3"]);
  await room.wait(3 * MINUTE);
  expect(matchOf(ann).result).toMatchObject({ winner: "black", count: { basis: "fallback" } });
});

describe("when the site's engine gives no proposal", () => {
  async function waitingForIt(terms = {}) {
    const game = await startRoom(terms);
    game.site.answers.propose = () => Promise.reject(new Error("The engine is broken."));
    await game.play("E5", "C3", "pass", "pass");
    await game.ann.say({ type: "propose", dead: ["C3"] });
    return game;
  }

  test.each([{}, BY_POST])(
    "marking begins a minute later with no stone dead, and ends (%j)",
    async (terms) => {
      const { room, ann } = await waitingForIt(terms);
      await room.wait(70 * SECOND);
      expect(matchOf(ann).marking?.fallback).toBeUndefined();
      await room.wait(10 * SECOND);
      expect(matchOf(ann).marking?.fallback).toEqual([]);
      await room.wait(DAY);
      expect(matchOf(ann).result).toMatchObject({ count: { basis: "fallback" } });
    },
  );

  test("an outage does not count toward that minute", async () => {
    const { site, room, ann } = await waitingForIt();
    const from = Date.now();
    site.down = true;
    await room.wait(10 * MINUTE);
    Object.assign(site, { down: false, outages: [{ from, to: Date.now() }] });
    site.answers.propose = () => ({ dead: ["C3"] });
    await room.wait(MINUTE);
    expect(matchOf(ann).marking?.fallback).toEqual(["C3"]);
  });
});

describe("reports", () => {
  test("of the result are repeated, through a crash, until acknowledged, and then no more", async () => {
    const { site, room, ann, ben, play, reports } = await startRoom();
    await play("E5");
    site.down = true;
    await ben.say({ type: "resign" });
    await room.wait(20 * MINUTE);
    expect(ann.all("settled")).toEqual([]);
    room.crash();
    const back = await room.connect(SPECTATOR);
    site.down = false;
    await room.wait(MINUTE);
    expect(reports()).toEqual([{ type: "finished", events: eventsOf(ann) }]);
    expect(back.all("settled")).toHaveLength(1);
  });

  test("say whose turn it is in correspondence, in marking too, under rising numbers", async () => {
    const { site, room, ann, ben, play, reports } = await startRoom(BY_POST);
    await play("E5", "pass", "pass");
    for (const player of [ann, ben]) await player.say({ type: "propose", dead: [] });
    await ann.say({ type: "confirm", dead: [] });
    expect(
      reports()
        .map(({ players }) => players.join())
        .filter((each, index, all) => each !== all[index - 1]),
    ).toEqual(["ann", "ben", "ann", "ann,ben", "ben"]);
    expect(reports().at(-1)).toMatchObject({ moves: 3, deadline: Date.now() + DAY });
    await room.wait(DAY);
    const numbers = site.asked("report").map(({ number }) => number);
    expect(numbers).toEqual([...new Set(numbers)].sort((one, other) => one - other));
    expect(reports().at(-1).type).toBe("finished");
  });
});

test("a ban resigns, closes the player's sockets, and takes back their chat", async () => {
  const { room, ann, ben } = await startRoom();
  await ben.say({ type: "chat", text: "Rude" });
  await room.tell({ type: "evict", player: "ben" });
  expect(matchOf(ann).result).toMatchObject({ winner: "black", reason: "resignation" });
  expect(ann.last("chat-log").lines).toEqual([]);
  expect(ben.closeCode).toBe(4403);
});

test("a ban that a crash cut short resigns when the site repeats it", async () => {
  const { room, reports } = await startRoom(BY_POST);
  room.crash();
  room.stored.set("table", { ...(room.stored.get("table") as object), evicted: ["ben"] });
  await room.tell({ type: "evict", player: "ben" });
  expect(
    reports()
      .find(({ events }) => events)
      .events.at(-1).result,
  ).toMatchObject({ winner: "black", reason: "resignation" });
});

test("a rematch needs both, keeps the terms, and swaps the colors", async () => {
  const { site, ann, ben } = await startRoom({ stake: 10 });
  const rematch = (want: boolean) => ({ type: "rematch", want });
  expect(await ann.say(rematch(true))).toBe("not-finished");
  await ben.say({ type: "resign" });
  for (const [player, want] of [
    [ann, true],
    [ben, false],
    [ben, true],
    [ben, true],
  ] as const)
    await player.say(rematch(want));
  expect(ann.last("rematch")).toEqual({ type: "rematch", offeredBy: "white" });
  await ann.say(rematch(true));
  const { game } = ben.last("rematch");
  expect(site.asked("create-game")).toMatchObject([
    { game, terms: { stake: 10 }, accepted: ["ann", "ben"], black: "ben" },
  ]);
});

test("a quarter of an hour after the game, the room keeps nothing", async () => {
  const { room, ann, ben } = await startRoom();
  await ben.say({ type: "resign" });
  await room.wait(15 * MINUTE);
  expect([room.stored.size, room.alarm, room.sockets.size]).toEqual([0, null, 0]);
  for (const socket of [ann, await room.connect(ANN)])
    expect([socket.inbox.at(-1).type, socket.closeCode]).toEqual(["gone", 4404]);
});

test("a live rematch does not start without the player who offered it", async () => {
  const { site, ann, ben } = await startRoom();
  await ben.say({ type: "resign" });
  await ann.say({ type: "rematch", want: true });
  await ann.hangUp();
  await ben.say({ type: "rematch", want: true });
  expect([site.asked("create-game"), ben.last("rematch")]).toEqual([
    [],
    { type: "rematch", offeredBy: "white" },
  ]);
});
