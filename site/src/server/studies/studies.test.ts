import { STUDY_LIMITS } from "@hinoki-go/party/protocol";
import { afterEach, beforeEach, expect, test } from "vitest";
import { ban, unban } from "../accounts/closing.js";
import { evictClosedAccounts } from "../accounts/evictions.js";
import { purgeAccounts } from "../accounts/purge.js";
import { tidyDatabase } from "../chores.js";
import { studies, studyCopies, studyMembers } from "../database/schema.js";
import { redeemTicket } from "../rooms/ticket-routes.js";
import { openTestSite } from "../testing/test-site.js";
import { eraseDeletedStudies } from "./study-rooms.js";

const SGF = "(;SZ[9]GN[Club <night>]PB[Ann]XY[kept];B[ee]C[Tengen\\]](;W[cc])(;W[gg]))";

let site, ann, ben;
beforeEach(async () => {
  site = await openTestSite();
  [ann, ben] = [await site.guest(), await site.guest()];
});
afterEach(() => site.dispose());

const create = async (owner = ann) => (await owner.send("POST", "studies", { sgf: SGF, node: 3 })).json;
const idsIn = async (visitor, path = "studies") => (await visitor.get(path)).studies.map(({ id }) => id);
const toldTo = (room: string) => site.told.filter((each) => each.room === room).map(({ type }) => type);

function handOver(study: string, revision: number, people = {}) {
  const copy = { record: { root: { SZ: ["13"], GN: [`Take ${revision}`] }, nodes: [] }, focus: { node: 0 } };
  return site.ask({ type: "store-study", study, revision, copy, editors: [], chatters: [], ...people });
}

test("a study is made from a record, and anyone with its address can read it from any origin", async () => {
  const study = await create();
  expect(study).toMatchObject({ title: "Club <night>", black: "Ann", moves: 2, width: 9, listed: false });
  expect(study.id).toMatch(/^[\da-f]{32}$/);
  const stranger = site.visitor();
  const read = (path) => stranger.send("GET", `studies/${study.id}${path}`, undefined, { origin: "null" });
  for (const path of ["", "/record", "/sgf"])
    expect((await read(path)).headers.get("access-control-allow-origin")).toBe("*");
  expect((await read("/sgf")).text.replaceAll("\n", "")).toBe(SGF);
  expect((await read("/record")).json.focus).toEqual({ node: 3 });
  expect((await stranger.send("GET", "studies/other")).error).toBe("not-found");
  expect((await stranger.send("POST", "studies", { sgf: SGF })).error).toBe("no-session");
  expect([await idsIn(ann), await idsIn(ben)]).toEqual([[study.id], []]);
});

test.each([
  ["invalid", /no SGF record/, { sgf: "Hello" }],
  ["invalid", /collection/, { sgf: "(;)(;)" }],
  ["invalid", /99/, { sgf: "(;SZ[99])" }],
  ["invalid", /no such node/, { sgf: "(;)", node: 1 }],
  ["too-large", /10000 nodes/, { sgf: `(${";".repeat(STUDY_LIMITS.nodes + 1)})` }],
  ["too-large", /30000 bytes/, { sgf: `(;C[${"x".repeat(STUDY_LIMITS.nodeBytes)}])` }],
  ["too-large", /1500000 bytes/, { sgf: `(${`;C[${"x".repeat(20_000)}]`.repeat(76)})` }],
  ["too-large", /2000000 bytes/, { sgf: "x".repeat(2_000_000) }],
])("a bad record is %s: %s", async (error, message, body) => {
  expect((await ann.send("POST", "studies", body)).json).toEqual({
    error,
    message: expect.stringMatching(message),
  });
  expect(await idsIn(ann)).toEqual([]);
});

test("a player owns a limited number of studies", async () => {
  const row = { ownerId: ann.id, summary: {}, createdAt: 0, changedAt: 0 };
  const rows = Array.from({ length: STUDY_LIMITS.studies - 1 }, (_, index) => ({ ...row, id: `${index}` }));
  await site.db.insert(studies).values(rows);
  expect(await create()).toHaveProperty("id");
  expect(await create()).toMatchObject({ error: "too-many" });
});

test("only the owner lists or deletes a study, and its room is erased once the rooms answer", async () => {
  const { id } = await create();
  expect(await idsIn(ben, "listed-studies")).toEqual([]);
  expect((await ben.send("PUT", `studies/${id}/listed`, { listed: true })).error).toBe("not-the-owner");
  expect((await ben.send("DELETE", `studies/${id}`)).error).toBe("not-the-owner");
  await ann.send("PUT", `studies/${id}/listed`, { listed: true });
  expect(await idsIn(site.visitor(), "listed-studies")).toEqual([id]);

  site.roomsAreUp = false;
  expect((await ann.send("DELETE", `studies/${id}`)).status).toBe(204);
  await eraseDeletedStudies(site.services);
  expect(await handOver(id, 1, { editors: [ben.id] })).toMatchObject({ gone: true });
  expect(await site.ask({ type: "load-study", study: id })).toEqual({});
  site.roomsAreUp = true;
  for (let round = 0; round < 2; round++) await eraseDeletedStudies(site.services);
  expect([toldTo(`study/${id}`), await site.db.$count(studyCopies)]).toEqual([["erase"], 0]);
});

test("a room's copy replaces only an older one, with its editors, who may leave", async () => {
  const { id } = await create();
  await handOver(id, 5, { editors: [ben.id], chatters: [ann.id, ben.id] });
  await handOver(id, 4);
  expect((await ben.get("studies")).studies).toMatchObject([{ id, title: "Take 5", width: 13 }]);
  expect((await site.ask({ type: "load-study", study: id })).study).toMatchObject({
    record: { root: { GN: ["Take 5"] } },
    revision: 5,
    owner: { id: ann.id },
    editors: [{ id: ben.id, name: ben.name }],
  });
  await ben.send("DELETE", `studies/${id}`);
  expect([toldTo(`study/${id}`), await idsIn(ann)]).toEqual([["leave"], [id]]);
});

test("both players of a game get one study of it, even if they ask at once, and nobody else does", async () => {
  const game = await site.play(ann, ben, { winner: "black" });
  expect(await ben.get(`reviews/${game}`)).toEqual({ study: null });
  const [one, other] = await Promise.all([ann, ben].map((each) => each.send("POST", `reviews/${game}`)));
  expect(one.json).toEqual(other.json);
  expect(one.json).toMatchObject({ game, black: ann.name, white: ben.name, moves: 20, result: "B+R" });
  expect([await idsIn(ann), await idsIn(ben)]).toEqual([[one.json.id], [one.json.id]]);
  expect((await ben.get(`reviews/${game}`)).study.id).toBe(one.json.id);
  expect(toldTo(`game/${game}`)).toEqual(["create", "noted"]);
  const stranger = await site.guest();
  for (const method of ["GET", "POST"])
    expect((await stranger.send(method, `reviews/${game}`)).error).toBe("not-found");
  expect((await ann.send("POST", `reviews/${(await site.start(ann, ben)).game}`)).error).toBe("not-found");
});

test("whom the owner blocks loses the right, only watches, and reviews alone", async () => {
  const game = await site.play(ann, ben, { winner: "black" });
  const review = async (player) => (await player.send("POST", `reviews/${game}`)).json.id;
  const id = await review(ann);
  const room = `study/${id}` as const;
  const admit = async () =>
    redeemTicket(site.services, (await ben.send("POST", "tickets", { room })).json.ticket, room);
  expect((await admit()).roomTicket).toBeDefined();
  await ann.send("PUT", `relations/${ben.id}`, { relation: "block" });
  expect([(await admit()).roomTicket, toldTo(room), await idsIn(ben)]).toEqual([undefined, ["blocked"], []]);
  const own = await review(ben);
  expect([await review(ann), await review(ben), await idsIn(ann)]).toEqual([id, own, [id]]);
  expect(own).not.toBe(id);
});

test("a banned player's studies are hidden until the ban ends, and rooms that name them hear of it", async () => {
  const [own, others] = [await create(), await create(ben)];
  await handOver(others.id, 1, { chatters: [ann.id] });
  await ann.send("PUT", `studies/${own.id}/listed`, { listed: true });
  await ban(site.db, ann.id);
  await evictClosedAccounts(site.services);
  for (const { id } of [own, others]) expect(toldTo(`study/${id}`)).toEqual(["evict"]);
  expect(await handOver(others.id, 2, { chatters: [ann.id] })).toEqual({ gone: false, closed: [ann.id] });
  expect([await idsIn(ben, "listed-studies"), (await ben.get(`studies/${own.id}`)).error]).toEqual([
    [],
    "not-found",
  ]);
  await unban(site.db, ann.id);
  expect(await idsIn(ben, "listed-studies")).toEqual([own.id]);
});

test("studies are part of the export, keep a guest's account, and go with it", async () => {
  const game = await site.play(ann, ben, { winner: "black" });
  const [own, review] = [await create(), (await ben.send("POST", `reviews/${game}`)).json];
  const data = await ann.get("account/export");
  expect([data.studies.length, data.games.length, toldTo(`study/${own.id}`)]).toEqual([2, 1, ["hand-over"]]);
  expect(data.studies.find(({ id }) => id === own.id).sgf.replaceAll("\n", "")).toBe(SGF);

  await ann.send("POST", "account/delete", {});
  await evictClosedAccounts(site.services);
  await eraseDeletedStudies(site.services);
  expect([toldTo(`study/${own.id}`).at(-1), toldTo(`study/${review.id}`).at(-1)]).toEqual(["erase", "evict"]);
  expect([await site.db.$count(studyCopies), await idsIn(ben)]).toEqual([1, [review.id]]);

  await tidyDatabase(site.services);
  expect(await site.db.$count(studyMembers)).toBe(0);

  await create(await site.guest());
  expect(await purgeAccounts(site.db, site.time + 60 * 86_400_000)).toBe(0);
});
