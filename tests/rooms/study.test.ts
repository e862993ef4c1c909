// The study's client against its room's own code, on a fake clock and over a network that a test delays and cuts.
import { StudyClient, StudyWatcher } from "@hinoki-go/board-element/study-client";
import { MessageFromStudy, packRecord, STUDY_LIMITS, unpackRecord } from "@hinoki-go/rules/protocol";
import { applyEdits, Cursor, movesEdit } from "@hinoki-go/rules/record";
import fc from "fast-check";
import * as v from "valibot";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { SECOND, useFakeTime } from "../../party/src/testing/fake-site.js";
import { ANN, BEN, CAT, comment, sgfOf, studyRoom } from "../../party/src/testing/study-in-room.js";
import { network } from "./testing/network.js";

useFakeTime();
beforeEach(() => void vi.stubGlobal("fetch", () => Promise.reject(new Error("The site is down."))));
afterEach(() => void vi.unstubAllGlobals());

const url = "http://127.0.0.1/study/abc";

async function join(room, player) {
  const { net, Wire } = network(room, player);
  const refusals = [];
  const client = new StudyClient({
    url,
    WebSocket: Wire,
    ticket: async () => "ticket",
    changed: () => undefined,
    refused: (refusal) => refusals.push(refusal),
  });
  await room.wait(10);
  return { client, net, refusals };
}

async function watch(room, isUp = true) {
  const { net, Wire } = network(room);
  net.up = isUp;
  const client = new StudyWatcher({ url, WebSocket: Wire, changed: () => undefined });
  await room.wait(10);
  return { client, net };
}

test("one's own edit shows at once, and again on top of another's that came first", async () => {
  const { room } = studyRoom("(;SZ[9];B[ee])");
  const [ann, ben] = [await join(room, ANN), await join(room, BEN)];
  const play = ({ client }, point) =>
    client.edit([movesEdit(Cursor.open(client.record).to(1), [{ color: "white", point }]).edit]);
  ben.net.delay = 500;
  play(ben, "A9");
  expect([sgfOf(ben.client.record), ben.client.unsaved]).toEqual(["(;SZ[9];B[ee];W[aa])", true]);
  play(ann, "B8");
  await room.wait(2 * SECOND);
  for (const { client } of [ann, ben])
    expect([sgfOf(client.record), client.unsaved]).toEqual(["(;SZ[9];B[ee](;W[bb])(;W[aa]))", false]);
});

test("what was typed on a node that someone has just removed comes back to its author", async () => {
  const { room } = studyRoom();
  const [ann, ben] = [await join(room, ANN), await join(room, BEN)];
  ben.net.delay = 500;
  for (const text of ["T", "Too", "Too slow"]) ben.client.edit(comment(2, text).edits);
  ann.client.edit([{ type: "remove", id: 2 }]);
  await room.wait(4 * SECOND);
  expect(ben.refusals.at(-1)).toMatchObject({ reason: "no-such-node", text: "Too slow" });
  expect(sgfOf(ben.client.record)).toBe(sgfOf(ann.client.record));
});

test.each([
  ["the right is withdrawn", (room, ann) => ann.client.allow("ben", false), "not-an-editor"],
  ["the study is deleted", (room) => room.tell({ type: "erase" }), "unavailable"],
])("typed text comes back when %s", async (_, interfere, reason) => {
  const { room } = studyRoom();
  const [ann, ben] = [await join(room, ANN), await join(room, BEN)];
  ben.net.delay = 500;
  ben.client.edit(comment(2, "My words").edits);
  await interfere(room, ann);
  await room.wait(2 * SECOND);
  expect(ben.refusals).toMatchObject([{ reason, text: "My words" }]);
  expect(sgfOf(ben.client.record)).not.toContain("My words");
  expect(ben.client.edit(comment(1, "More").edits)).toBe("not-an-editor");
});

test("half a minute of typing and stepping, as fast as keys repeat, meets no limit", async () => {
  const { room } = studyRoom();
  const [ann, embed] = [await join(room, ANN), await watch(room)];
  const refused = [];
  room.onSend = (message) => message.type === "refused" && refused.push(message);
  for (let key = 1; key <= 1000; key++) {
    if (key <= 500) ann.client.edit(comment(1, "x".repeat(key)).edits);
    else ann.client.show(key % 3, "D4");
    await room.wait(30);
  }
  await room.wait(SECOND);
  expect([refused, ann.net.opened.length]).toEqual([[], 1]);
  expect(embed.client.record.node(1).properties.C).toEqual(["x".repeat(500)]);
  expect(embed.client.focus).toEqual({ node: 1, pointer: "D4" });
});

test("undoing the removal of a branch that is too large for one message brings it back in its place", async () => {
  const { room } = studyRoom(`(;SZ[9](${";C[A line of some length]".repeat(2000)})(;B[aa]))`);
  const [ann, embed] = [await join(room, ANN), await watch(room)];
  const before = packRecord(ann.client.record);
  const removal = [{ type: "remove", id: 1 }] as const;
  const { undo } = applyEdits(ann.client.record, removal);
  ann.client.edit(removal);
  ann.client.edit(undo, 2000);
  ann.client.leave();
  await room.wait(10 * SECOND);
  expect([packRecord(embed.client.record), embed.client.focus]).toEqual([before, { node: 2000 }]);
  expect(ann.client.status).toBe("closed");
});

test("an edit past a limit is refused before it is shown or sent", async () => {
  const { room } = studyRoom();
  const { client } = await join(room, ANN);
  expect(client.edit(comment(1, "x".repeat(STUDY_LIMITS.nodeBytes)).edits)).toBe("node-too-large");
  expect([client.unsaved, client.record.node(1).properties.C]).toEqual([false, undefined]);
});

test("a watcher shows the site's copy while the rooms are down, without a cookie, and stops when there is no study", async () => {
  const { room, kept } = studyRoom();
  const fetch = vi.fn(async () => ({ json: async () => ({ record: kept.record, focus: { node: 2 } }) }));
  vi.stubGlobal("fetch", fetch);
  const { client } = await watch(room, false);
  await room.wait(11 * SECOND);
  expect(fetch.mock.calls).toEqual([["http://127.0.0.1/api/studies/abc/record", { credentials: "omit" }]]);
  expect([client.status, client.focus.node, packRecord(client.record)]).toEqual(["lost", 2, kept.record]);
  vi.stubGlobal("fetch", async () => ({ json: async () => ({ error: "not-found" }) }));
  await room.wait(20 * SECOND);
  expect(client.status).toBe("closed");
});

const STEP = fc.record({
  who: fc.nat(2),
  does: fc.constantFrom(
    ...["play", "play", "play", "note", "note", "type", "remove", "move", "show", "present"],
    ...["slow", "cut-up", "cut-down", "mend", "mend", "reconnect", "crash", "wait", "wait"],
  ),
  one: fc.nat(1000),
  other: fc.nat(1000),
});

test("whatever three editors do, and whatever the network does, all end with one record that lacks no edit", async () => {
  const counts = { edits: 0, refusals: 0 };
  const property = fc.asyncProperty(fc.array(STEP, { minLength: 30, maxLength: 80 }), async (steps) => {
    vi.clearAllTimers();
    const { room, kept } = studyRoom(undefined, [BEN, CAT]);
    const first = unpackRecord(kept.record);
    const editors = [await join(room, ANN), await join(room, BEN), await join(room, CAT)];
    const all = [...editors, await watch(room)];
    const log = new Map();
    room.onSend = (message) => {
      expect(v.is(MessageFromStudy, message)).toBe(true);
      if (message.type === "edited") log.set(message.number, message.edits);
    };
    const notes: string[][] = [[], [], []];

    for (const [index, { who, does, one, other }] of steps.entries()) {
      const { client, net } = editors[who];
      const ids = [0, ...packRecord(client.record).nodes.map(({ id }) => id)];
      const [id, parent] = [one, other].map((number) => ids[number % ids.length]);
      if (does === "play") {
        const move = { color: "black", point: `A${1 + (other % 3)}` } as const;
        const { edit, end } = movesEdit(Cursor.open(client.record).to(id), [move]);
        client.edit([edit], end);
      }
      // A property of its own, so that it can be traced.
      if (does === "note") {
        notes[who].push(`X${index}`);
        client.edit([{ type: "set", id, name: `X${index}`, values: ["1"] }]);
      }
      if (does === "type") client.edit(comment(id, `${index}`).edits);
      if (does === "remove") client.edit([{ type: "remove", id }]);
      if (does === "move") client.edit([{ type: "move", id, parent, index: 0 }]);
      if (does === "show") client.show(id, "D4");
      if (does === "present") client.present(client.you);
      if (does === "slow") net.delay = one;
      if (does === "cut-up") net.up = false;
      if (does === "cut-down") net.down = false;
      if (does === "mend") net.up = net.down = true;
      if (does === "reconnect") all[one % 4].client.room.reconnect();
      if (does === "crash") {
        room.sockets.clear();
        room.forget();
        for (const each of all) each.net.close(1006);
      }
      await room.wait(does === "wait" ? 8 * one : other % 3);
    }
    for (const { net } of all) Object.assign(net, { up: true, down: true, delay: 0 });
    await room.wait(30 * SECOND);
    // For the alarm that the last edit has set.
    await room.wait(6 * SECOND);

    const edits = Array.from({ length: log.size }, (_, index) => log.get(index + 1)).flat();
    const expected = packRecord(applyEdits(first, edits).record);
    expect(kept.record).toEqual(expected);
    for (const { client } of all)
      expect([packRecord(client.record), client.focus]).toEqual([expected, kept.focus]);
    for (const [who, { client, refusals }] of editors.entries()) {
      const refused = refusals.flatMap((each) => each.edits).map(({ name }) => name);
      const made = edits.map(({ name }) => name).filter((name) => notes[who].includes(name));
      expect(made).toEqual(notes[who].filter((name) => !refused.includes(name)));
      expect(client.unsaved).toBe(false);
      counts.refusals += refused.length;
    }
    counts.edits += edits.length;
    for (const { client } of all) client.close();
  });
  await fc.assert(property, { seed: 18, endOnFailure: true, numRuns: Number(process.env.RUNS ?? 25) });
  expect(counts.edits).toBeGreaterThan(200);
  expect(counts.refusals).toBeGreaterThan(3);
});
