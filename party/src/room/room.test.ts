import { DEFAULT_TERMS, LIMITS } from "@hinoki-go/rules/protocol";
import fc from "fast-check";
import { expect, test } from "vitest";
import LobbyRoom from "../lobby/lobby-room.js";
import { FakePlatform } from "../testing/fake-platform.js";
import { FakeSite, SECOND, useFakeTime } from "../testing/fake-site.js";
import { ANN, BEN, eventsOf, matchOf, startRoom } from "../testing/game-in-room.js";

useFakeTime();

test("a bad message gets a refusal that says why, and changes nothing", async () => {
  const { room, ann, ben } = await startRoom();
  const { writes } = room;
  for (const [message, reason, detail] of [
    ["{", "malformed", /not JSON/],
    ["[".repeat(2000) + "]".repeat(2000), "malformed", /type/],
    [new ArrayBuffer(4), "malformed", /binary/],
    [{ type: "play", point: 5 }, "malformed", /^point/],
    [{ type: "chat", text: "x".repeat(LIMITS.chatLength + 1) }, "malformed", /at most 500/],
    [{ type: "chat", text: " \n" }, "malformed", /empty/],
    [" ".repeat(LIMITS.messageLength + 1), "too-large", /at most 4096/],
  ] as const) {
    expect(await ann.say(message)).toBe(reason);
    expect(ann.last("refused").detail).toMatch(detail);
  }
  expect([room.writes, ben.all("refused"), ann.closeCode]).toEqual([writes, [], undefined]);
});

test("the largest honest message, a whole 19×19 board, is within the limit", () => {
  const dead = [..."ABCDEFGHJKLMNOPQRST"].flatMap((column) =>
    [...Array(19).keys()].map((row) => column + (row + 1)),
  );
  expect(JSON.stringify({ type: "propose", dead }).length).toBeLessThan(LIMITS.messageLength);
});

test("chat is slowed down, and the longest conversation still fits a hosted value", async () => {
  const { room, ann } = await startRoom({ time: { type: "correspondence", days: 7 } });
  const chat = () => ann.say({ type: "chat", text: "碁".repeat(LIMITS.chatLength) });
  for (let line = 0; line < LIMITS.chat.burst; line++) await chat();
  expect(await chat()).toBe("too-fast");
  for (let line = 0; line < 150; line++) {
    await room.wait(2 * SECOND);
    expect(await chat()).toBeUndefined();
  }
});

test("a flood closes its own socket, and the opponent plays on", async () => {
  const { ann, ben, play } = await startRoom();
  for (let sent = 0; sent <= LIMITS.messages.burst; sent++) ben.deliver('{"type":"ping"}');
  await play("E5");
  expect([ben.last("refused").reason, ben.closeCode, ann.closeCode]).toEqual(["too-fast", 4429, undefined]);
});

test("a player's ninth socket closes their oldest, and endless reconnecting is turned away", async () => {
  const { room, ann, ben } = await startRoom();
  for (let open = 1; open < LIMITS.socketsPerPlayer; open++) await room.connect(ANN);
  expect(ann.closeCode).toBeUndefined();
  await room.connect(ANN);
  expect([ann.closeCode, ben.closeCode]).toEqual([4409, undefined]);
  for (let open = 9; open < LIMITS.connections.burst; open++) await room.connect(ANN);
  expect((await room.connect(ANN)).closeCode).toBe(4429);
});

const TYPES =
  `play play play resume offer accept decline propose flip confirm chat rematch change-terms accept-terms
  challenge challenge-by-name seek stop-seeking invite read-invitation accept-invitation going __proto__`.split(
    /\s+/,
  );
const likely = (...values: unknown[]) =>
  fc.oneof({ weight: 5, arbitrary: fc.constantFrom(...values) }, fc.jsonValue({ maxDepth: 1 }));
const message = fc.oneof(fc.string(), fc.json({ maxDepth: 2 }), {
  weight: 12,
  arbitrary: fc.record({
    type: fc.constantFrom(...TYPES),
    point: likely("pass", "pass", "E5", "A1", "T19", "Z99", "A0", "I1", "A01"),
    dead: likely([], ["E5"], ["A1", "A1", "Z99"]),
    offer: likely("undo"),
    text: likely("Hello"),
    player: likely("ann", "ben", "constructor"),
    name: likely("Ben", "Nobody"),
    code: likely("__proto__"),
    wishes: likely({}, { size: 19 }),
    terms: likely(DEFAULT_TERMS),
    revision: likely(0),
    want: likely(true),
  }),
});
const conversation = fc.array(fc.tuple(fc.boolean(), message), { maxLength: 40, size: "max" });

test("no series of messages makes a game's room or the lobby fail, or tells the players different things", async () => {
  const property = fc.asyncProperty(conversation, async (conversation) => {
    const { room, ann, ben } = await startRoom({ kind: "friendly" });
    const lobby = new FakePlatform(LobbyRoom, new FakeSite().ask);
    for (const pair of [
      [ann, ben],
      [await lobby.connect(ANN), await lobby.connect(BEN)],
    ]) {
      for (const [first, each] of conversation) {
        const text = typeof each === "string" ? each : JSON.stringify(each);
        expect(await pair[first ? 0 : 1].say(text)).not.toBe("unavailable");
      }
    }
    room.crash();
    const stored = await room.connect();
    expect([eventsOf(ann), eventsOf(ben)]).toEqual([eventsOf(stored), eventsOf(stored)]);
    expect(matchOf(stored).length).toBeGreaterThan(0);
  });
  await fc.assert(property, { seed: 9, numRuns: 30 });
  expect(console.error).not.toHaveBeenCalled();
});
