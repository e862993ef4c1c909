// The client against the rooms' own code, on a fake clock and over a network that a test cuts.
import { RoomClient } from "@hinoki-go/board-element/room-client";
import { DEFAULT_TERMS, LIMITS, MessageFromGame, MessageFromLobby } from "@hinoki-go/rules/protocol";
import fc from "fast-check";
import * as v from "valibot";
import { expect, test, vi } from "vitest";
import LobbyRoom from "../../party/src/lobby/lobby-room.js";
import { FakePlatform, settle } from "../../party/src/testing/fake-platform.js";
import { DAY, FakeSite, MINUTE, SECOND, useFakeTime } from "../../party/src/testing/fake-site.js";
import { ANN, BY_POST, eventsOf, matchOf, startRoom } from "../../party/src/testing/game-in-room.js";
import { network } from "./testing/network.js";

useFakeTime();
const wait = (milliseconds) => vi.advanceTimersByTimeAsync(milliseconds);
const saidIn = (socket) => socket.all("chat").map(({ line }) => line.text);

/** Ann's client. */
async function connect(room: FakePlatform, options = {}) {
  const { net, Wire } = network(room, ANN);
  const heard = [];
  let seen;

  const client = new RoomClient({
    url: "http://127.0.0.1/rooms/any",
    WebSocket: Wire,
    isUrgent: () => true,
    seen: () => seen,
    receive(message, about) {
      expect(v.is(v.union([MessageFromGame, MessageFromLobby]), message)).toBe(true);
      if (message.events) seen = (message.from ?? 0) + message.events.length;
      heard.push({ ...message, about });
    },
    ...options,
  });
  await wait(10);
  const refusals = () =>
    heard.filter(({ type }) => type === "refused").map(({ reason, about }) => [reason, about.type]);
  return { client, net, heard, refusals };
}

const RECOVERY = 25 * SECOND;

test("a silent cut is noticed within 5 s, and within 3 s of a move, which is played when the connection is back", async () => {
  const { room, ben } = await startRoom();
  const { client, net, refusals } = await connect(room);
  net.up = net.down = false;
  await wait(5 * SECOND);
  expect(client.status).toBe("lost");
  net.up = net.down = true;
  await wait(RECOVERY);

  net.up = false;
  client.send({ type: "play", point: "E5" });
  await wait(3 * SECOND);
  expect([client.status, client.waiting]).toEqual(["lost", [{ type: "play", point: "E5" }]]);
  net.up = true;
  await wait(RECOVERY);
  expect([client.status, client.waiting, refusals()]).toEqual(["open", [], []]);
  expect(matchOf(ben).game.moves).toEqual([{ color: "black", point: "E5" }]);
});

test("a slow connection is kept", async () => {
  const { room } = await startRoom();
  const { client, net } = await connect(room);
  net.delay = 2 * SECOND;
  client.send({ type: "chat", text: "Hello" });
  await wait(MINUTE);
  expect([net.opened.length, client.waiting]).toEqual([1, []]);
});

test("a new connection gets only the events that it lacks, and the last that it has", async () => {
  const { room, play } = await startRoom(BY_POST);
  await play("E5", "C3");
  const { net, heard } = await connect(room);
  net.down = false;
  await play("G7");
  net.down = true;
  await wait(RECOVERY);
  const { from, events } = heard.findLast(({ type }) => type === "match");
  expect([from, events.map(({ point }) => point)]).toEqual([2, ["C3", "G7"]]);
});

test("a held move is not played in another position with as many moves", async () => {
  const { room, ann, ben, play } = await startRoom({ kind: "friendly" });
  await play("E5", "C3");
  const { client, net, refusals } = await connect(room);
  net.up = net.down = false;
  client.send({ type: "play", point: "D3", after: 2 });
  await ben.say({ type: "offer", offer: "undo" });
  await ann.say({ type: "accept", offer: "undo" });
  await play("G7");
  net.up = net.down = true;
  await wait(RECOVERY);
  expect([matchOf(ben).game.moveNumber, refusals()]).toEqual([2, [["stale", "play"]]]);
});

test("a held flip does not undo the opponent's flip of the same group, and a held resignation stands", async () => {
  const { room, ann, ben, play } = await startRoom();
  await play("E5", "C3", "G7", "pass", "pass");
  for (const player of [ann, ben]) await player.say({ type: "propose", dead: [] });
  const { client, net, refusals } = await connect(room);
  net.up = net.down = false;
  client.send({ type: "flip", point: "C3" });
  client.send({ type: "flip", point: "G7" });
  await ben.say({ type: "flip", point: "C3" });
  net.up = net.down = true;
  await wait(RECOVERY);
  expect([matchOf(ben).marking.dead, refusals()]).toEqual([["C3", "G7"], [["stale", "flip"]]]);

  net.up = net.down = false;
  client.send({ type: "resign" });
  await ben.say({ type: "resume" });
  net.up = net.down = true;
  await wait(RECOVERY);
  expect(matchOf(ben).result).toMatchObject({ winner: "white", reason: "resignation" });
});

test("lines over the rate limit wait their turn, and hold up no move", async () => {
  const { room, ben } = await startRoom();
  const { client, refusals } = await connect(room);
  const lines = Array.from({ length: LIMITS.held }, (_, index) => `Line ${index}`);
  for (const text of lines) client.send({ type: "chat", text });
  expect(client.send({ type: "chat", text: "One too many" })).toBe(false);
  client.send({ type: "play", point: "E5" });
  await wait(100);
  expect([saidIn(ben).length, matchOf(ben).game.moveNumber]).toEqual([LIMITS.chat.burst, 1]);
  client.leave();
  await wait(MINUTE);
  expect([saidIn(ben), refusals(), client.status]).toEqual([lines, [], "closed"]);
});

test("whatever is cut when, and however often the room forgets, every flip and line counts once, in order", async () => {
  const step = fc.oneof(
    fc.constantFrom("chat", "chat", "flip", "flip", "up", "down", "forget"),
    fc.integer({ min: 0, max: 9000 }),
  );
  const property = fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 20 }), async (steps) => {
    vi.clearAllTimers();
    const { room, ann, ben, play } = await startRoom(BY_POST);
    await play("E5", "C3", "pass", "pass");
    for (const player of [ann, ben]) await player.say({ type: "propose", dead: [] });
    const { client, net, refusals } = await connect(room);
    const lines = [];
    for (const each of steps) {
      if (typeof each === "number") await wait(each);
      else if (each === "chat") client.send({ type: "chat", text: `${lines.push(`${lines.length + 1}`)}` });
      else if (each === "flip") client.send({ type: "flip", point: "C3" });
      else if (each === "forget") await settle().then(() => room.forget());
      else net[each] = !net[each];
    }
    net.up = net.down = true;
    await wait(2 * MINUTE);
    const flips = eventsOf(ben).filter(({ type }) => type === "flipped");
    expect([saidIn(ben), flips.length]).toEqual([lines, steps.filter((each) => each === "flip").length]);
    expect([client.waiting, refusals()]).toEqual([[], []]);
    client.close();
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test("a message that comes again while the lobby still asks the site about it acts once", async () => {
  const site = new FakeSite();
  site.answers["find-player"] = () =>
    new Promise((answer) => setTimeout(answer, 9000, { player: { ...ANN, id: "ben" } }));
  const lobby = new FakePlatform(LobbyRoom, site.ask);
  const { client, net } = await connect(lobby);
  net.down = false;
  client.send({ type: "challenge-by-name", name: "Ben", terms: { ...DEFAULT_TERMS, ...BY_POST } });
  await wait(SECOND);
  net.down = true;
  await wait(RECOVERY);
  expect([net.opened.length, site.asked("create-game").length, client.waiting]).toEqual([2, 1, []]);

  client.close();
  expect(lobby.stored.has("receipts:ann")).toBe(true);
  lobby.crash(2 * DAY);
  await lobby.tell({ type: "ping" });
  expect(lobby.stored.has("receipts:ann")).toBe(false);
});

test("a command that was held too long is given up, and its sender told", async () => {
  const lobby = new FakePlatform(LobbyRoom, new FakeSite().ask);
  const { client, net, heard, refusals } = await connect(lobby, { holdFor: () => MINUTE });
  net.up = net.down = false;
  client.send({ type: "invite" });
  await wait(2 * MINUTE);
  net.up = net.down = true;
  await wait(RECOVERY);
  expect(refusals()).toEqual([["unavailable", "invite"]]);
  expect(heard.map(({ type }) => type)).not.toContain("invitation");
});

test("what waits when the session ends is not sent in the next one's name", async () => {
  const { room, ben } = await startRoom();
  const { client, net, refusals } = await connect(room);
  net.up = false;
  client.send({ type: "chat", text: "Goodbye" });
  net.close(4401);
  net.up = true;
  await wait(RECOVERY);
  expect([client.status, saidIn(ben), refusals()]).toEqual(["open", [], [["unavailable", "chat"]]]);
});
