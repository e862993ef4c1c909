import { serialize } from "node:v8";
import { STUDY_LIMITS, unpackRecord } from "@hinoki-go/rules/protocol";
import { expect, test } from "vitest";
import { FakePlatform, person } from "../testing/fake-platform.js";
import { DAY, SECOND, useFakeTime } from "../testing/fake-site.js";
import { ANN, BEN, CAT, comment, member, seenBy, sgfOf, studyRoom } from "../testing/study-in-room.js";
import StudyRoom from "./study-room.js";

useFakeTime();

const add = (id: number, parent: number, properties: object) => ({
  type: "edit",
  edits: [{ type: "add", nodes: [{ id, parent, properties }] }],
});
const remove = (id: number) => ({ type: "edit", edits: [{ type: "remove", id }] });

async function gathered(sgf?: string) {
  const study = studyRoom(sgf);
  const { room } = study;
  const [ann, ben, cat] = [await room.connect(ANN), await room.connect(BEN), await room.connect(CAT)];
  return { ...study, ann, ben, cat, embed: await room.connect() };
}

test("an edit is stored before anyone hears of it, and outlasts a crash", async () => {
  const { room, ann, ben, embed } = await gathered();
  const storedWhenTold: boolean[] = [];
  room.onSend = ({ type }) => type === "edited" && storedWhenTold.push(room.stored.has("edit:000000000"));
  await ben.say(comment(1, "Tengen"));
  expect(storedWhenTold).toEqual([true, true, true, true]);

  room.diskIsFull = true;
  expect(await ann.say(comment(2, "Lost"))).toBe("unavailable");
  room.diskIsFull = false;
  room.crash();
  for (const socket of [embed, await room.connect()])
    expect(seenBy(socket)).toBe("(;SZ[9]PB[ANN]PW[BEN];B[ee]C[Tengen];W[cc])");
});

test("the same move twice is one node, the later value stands, and an edit to a removed node is refused whole", async () => {
  const { ann, ben, embed } = await gathered();
  for (const each of [ann, ben]) await each.say(add(77, 1, { W: ["gg"] }));
  await ann.say(comment(77, "First"));
  await ben.say(comment(77, "Second"));
  await ann.say(remove(2));
  const both = [...comment(1, "Fine").edits, ...comment(2, "Too late").edits];
  expect(await ben.say({ type: "edit", edits: both })).toBe("no-such-node");
  expect(seenBy(embed)).toBe("(;SZ[9]PB[ANN]PW[BEN];B[ee];W[gg]C[Second])");
  expect(embed.all("edited").map(({ number }) => number)).toEqual([1, 2, 3, 4, 5]);
});

test("a viewer changes nothing, whatever they send", async () => {
  const { room, cat, embed } = await gathered();
  const before = structuredClone(room.stored);
  for (const message of [
    comment(1, "Mine"),
    { type: "focus", focus: { node: 1 } },
    { type: "present", player: "cat" },
    { type: "allow", player: "cat", edit: true },
    { type: "allow", player: "ben", edit: false },
  ]) {
    expect(await cat.say({ ...message, you: "ann" })).toBe("not-an-editor");
    expect(await embed.say(message)).toBe("not-a-player");
  }
  expect(await embed.say({ type: "chat", text: "Hello" })).toBe("not-a-player");
  expect(room.stored).toEqual(before);
});

test("only the owner gives the right to edit, and once it is withdrawn the very next edit is refused", async () => {
  const { ann, ben, cat } = await gathered();
  expect(await ben.say({ type: "allow", player: "cat", edit: true })).toBe("not-the-owner");
  expect(await ann.say({ type: "allow", player: "dan", edit: true })).toBe("not-here");
  await ann.say({ type: "allow", player: "cat", edit: true });
  await cat.say({ type: "present", player: "cat" });
  expect(await cat.say(comment(1, "Yes"))).toBeUndefined();
  ann.deliver(JSON.stringify({ type: "allow", player: "cat", edit: false }));
  expect(await cat.say(comment(1, "No"))).toBe("not-an-editor");
  expect(ben.last("roles").roles).toEqual({ owner: member(ANN), editors: [member(BEN)], presenter: "ann" });
});

test("only the presenter moves the focus, which falls back when its node is removed, and is no part of the record", async () => {
  const { room, ann, ben, embed } = await gathered();
  expect(await ben.say({ type: "focus", focus: { node: 1 } })).toBe("not-presenting");
  expect(await ann.say({ type: "focus", focus: { node: 9 } })).toBe("no-such-node");
  await ann.say({ type: "focus", focus: { node: 2, pointer: "D4" } });
  expect(embed.last("focus").focus).toEqual({ node: 2, pointer: "D4" });
  room.hibernate();
  expect((await room.connect()).last("study")).toMatchObject({
    number: 0,
    focus: { node: 2, pointer: "D4" },
  });
  await ben.say({ ...remove(2), focus: { node: 0 } });
  expect(embed.last("edited").focus).toEqual({ node: 1 });
  await ann.say({ ...add(5, 1, { W: ["aa"] }), focus: { node: 5 } });
  expect(embed.last("edited").focus).toEqual({ node: 5 });
});

test("without a ticket, nothing arrives of people or chat", async () => {
  const { room, ann, cat, embed } = await gathered("(;SZ[9])");
  await cat.say({ type: "chat", text: "Hello" });
  await ann.say({ type: "allow", player: "cat", edit: true });
  await room.wait(SECOND);
  expect(ann.last("audience")).toMatchObject({ people: [ANN, BEN, CAT], count: 4 });
  expect(embed.inbox).toEqual([
    { type: "study", number: 0, record: { root: { SZ: ["9"] }, nodes: [] }, focus: { node: 0 } },
  ]);
  await Promise.all([embed.hangUp(), cat.hangUp()]);
  await room.wait(SECOND);
  expect(ann.last("audience")).toMatchObject({ people: [ANN, BEN], count: 2 });
});

test.each([
  ["malformed", { type: "edit", edits: [] }],
  ["malformed", { type: "edit", edits: [{ type: "set", id: 1, name: "c]", values: ["x"] }] }],
  ["malformed", add(-1, 0, {})],
  ["malformed", add(5, 0, { B: "aa" })],
  ["root", remove(0)],
  ["into-itself", { type: "edit", edits: [{ type: "move", id: 1, parent: 2 }] }],
  ["unreadable", { type: "edit", edits: [{ type: "set", id: 0, name: "SZ", values: ["99"] }] }],
  ["node-too-large", comment(1, "碁".repeat(STUDY_LIMITS.nodeBytes / 3))],
  ["too-large", comment(1, "x".repeat(STUDY_LIMITS.messageLength))],
])("bad input is refused as %s", async (reason, message) => {
  const { ann, embed } = await gathered();
  expect(await ann.say(message)).toBe(reason);
  expect(embed.all("edited")).toEqual([]);
});

test("a study with the most nodes takes no further one, and goes on after a removal", async () => {
  const { ann } = await gathered(`(;SZ[9]${";C[x]".repeat(STUDY_LIMITS.nodes - 1)})`);
  expect(await ann.say(add(1e6, 0, {}))).toBe("too-many-nodes");
  await ann.say(remove(STUDY_LIMITS.nodes - 1));
  expect(await ann.say(add(1e6, 0, {}))).toBeUndefined();
});

test("in a study of the full size no stored value passes 128 KiB, and all of it is read again", async () => {
  const { room, ann, embed } = await gathered("(;SZ[9])");
  // One character beyond Latin-1 makes the runtime store two bytes for each.
  const text = `碁${"x".repeat(STUDY_LIMITS.nodeBytes - 20)}`;
  let [id, largest] = [1, 0];
  const send = async (message: object) => {
    await room.wait(100);
    return ann.say(message);
  };
  while (!(await send(add(id, id - 1, { C: [id % 2 ? text.slice(0, 23_900) : text] })))) id++;
  expect(ann.last("refused").reason).toBe("study-too-large");
  for (; id < 120; id++) await send(comment(0, `${id}`));
  for (const value of room.stored.values()) largest = Math.max(largest, serialize(value).length);
  expect(largest).toBeGreaterThan(100_000);
  expect(largest).toBeLessThan(128 * 1024);
  expect([...room.stored.keys()].filter((key) => key.startsWith("edit:")).length).toBeLessThan(30);
  room.crash();
  expect(seenBy(await room.connect())).toBe(seenBy(embed));
});

test("editors, viewers and edits a second have their limits", async () => {
  const crowd = Array.from({ length: STUDY_LIMITS.editors }, (_, index) => person(`editor-${index}`));
  const { room } = studyRoom(undefined, crowd);
  const [ann] = [await room.connect(ANN), await room.connect(CAT)];
  expect(await ann.say({ type: "allow", player: "cat", edit: true })).toBe("too-many-editors");

  for (let sent = 1; sent < STUDY_LIMITS.commands.burst; sent++) await ann.say(comment(1, `${sent}`));
  expect(await ann.say(comment(1, "Again"))).toBe("too-fast");
  await room.wait(ann.last("refused").retryIn);
  expect(await ann.say(comment(1, "Again"))).toBeUndefined();

  while (room.sockets.size < STUDY_LIMITS.viewers) await room.admit();
  expect((await room.connect(BEN)).closeCode).toBe(4503);
  expect((await room.connect(crowd[0])).closeCode).toBeUndefined();
});

test("the site gets a copy within seconds, or as soon as it is back", async () => {
  const { room, site, kept, ben, cat } = await gathered();
  site.down = true;
  await ben.say(comment(1, "Kept"));
  await cat.say({ type: "chat", text: "Hello" });
  room.crash();
  await room.wait(60 * SECOND);
  site.down = false;
  await room.wait(6 * SECOND);
  expect(sgfOf(unpackRecord(kept.record))).toContain("C[Kept]");
  await room.wait(DAY);
  expect(site.asked("store-study")).toMatchObject([{ study: "room-1", editors: ["ben"], chatters: ["cat"] }]);
});

test("an unused room forgets its study only once the site has it, and fetches it again", async () => {
  const { room, site, ben } = await gathered();
  await ben.say(comment(1, "Kept"));
  site.down = true;
  room.crash(15 * DAY);
  await room.wait(60 * SECOND);
  expect(room.stored.has("study")).toBe(true);
  site.down = false;
  await room.wait(6 * SECOND);
  expect([room.stored.size, room.alarm]).toEqual([0, null]);

  site.down = true;
  expect((await room.connect(BEN)).closeCode).toBe(4502);
  site.down = false;
  const again = await room.connect(BEN);
  expect(await again.say(comment(2, "More"))).toBeUndefined();
  expect(seenBy(again)).toBe("(;SZ[9]PB[ANN]PW[BEN];B[ee]C[Kept];W[cc]C[More])");
});

test("a block ends the right and the socket", async () => {
  const { room, ann, ben, cat } = await gathered();
  await room.tell({ type: "blocked", by: "cat", player: "ben" });
  expect(await ben.say(comment(1, "Still here"))).toBeUndefined();
  await room.tell({ type: "blocked", by: "ann", player: "ben" });
  expect([ben.closeCode, cat.closeCode, ann.last("roles").roles.editors]).toEqual([4410, undefined, []]);
});

test("nothing stays of a deleted account: no right, no chat, no name in its game, even if the room slept", async () => {
  const { room, site, kept, ben, cat } = await gathered();
  await ben.say({ type: "chat", text: "Secret" });
  await room.tell({ type: "evict", player: "ben", deleted: true });
  expect([ben.closeCode, cat.last("chat-log").lines]).toEqual([4403, []]);
  expect(JSON.stringify([...room.stored, kept])).not.toMatch(/BEN|Secret/);

  kept.record.root.PW = ["BEN"];
  await new FakePlatform(StudyRoom, site.ask).tell({ type: "evict", player: "ben", deleted: true });
  expect(kept.record.root.PW).toBeUndefined();
});

test("someone whose account closed before the site knew of their words is put out all the same", async () => {
  const { room, site, ann, cat } = await gathered();
  await cat.say({ type: "chat", text: "Spam" });
  site.answers["store-study"] = () => ({ gone: false, closed: ["cat"] });
  await room.wait(6 * SECOND);
  expect([cat.closeCode, ann.last("chat-log").lines]).toEqual([4403, []]);
});

test("a banned owner's study closes and is kept, and a deleted one is erased", async () => {
  const { room, embed } = await gathered();
  await room.tell({ type: "evict", player: "ann" });
  expect([embed.closeCode, room.stored.has("study")]).toEqual([4404, true]);
  const ben = await room.connect(BEN);
  await ben.say({ type: "chat", text: "Hello", ref: "a" });
  await room.tell({ type: "erase" });
  expect([ben.closeCode, room.stored.size, room.alarm]).toEqual([4404, 0, null]);
});
