import { adjustTerms, DEFAULT_TERMS, OnlineTerms } from "@hinoki-go/rules/protocol";
import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { person } from "../testing/fake-platform.js";
import { DAY, MINUTE, SECOND, useFakeTime } from "../testing/fake-site.js";
import { ANN, BY_POST, matchOf, openRoom, SPECTATOR } from "../testing/game-in-room.js";
import { chooseBlack, decideSetUp, openSetUp } from "./set-up.js";

useFakeTime();

const change = (terms: object) => ({ type: "change-terms", terms: { ...DEFAULT_TERMS, ...terms } });
const accept = (revision: number) => ({ type: "accept-terms", revision });

test("one changes, the other confirms, and play begins on the site's yes", async () => {
  const { site, ann, ben } = await openRoom();
  await ann.say(change({ size: 13, stake: 25 }));
  expect(ben.last("set-up").setUp.seats).toMatchObject([
    { accepts: true },
    { accepts: false, known: DEFAULT_TERMS },
  ]);
  expect(await ann.say({ type: "play", point: "E5" })).toBe("not-started");
  expect(site.asked("start")).toEqual([]);
  await ben.say(accept(1));
  expect(site.asked("start")).toMatchObject([
    { game: "g1", black: "ann", white: "ben", terms: { stake: 25 } },
  ]);
  expect([ann.last("match").seat, ben.last("match").seat]).toEqual(["black", "white"]);
  expect(matchOf(ben).terms).toMatchObject({ size: 13, stake: 25 });
  expect(await ann.say(change({ size: 19 }))).toBe("too-late");
});

test("an acceptance of older terms never counts for newer ones", async () => {
  const { site, ann, ben } = await openRoom();
  await ben.say(accept(0));
  await ann.say(change({ stake: 500 }));
  expect(await ben.say(accept(0))).toBe("stale");
  expect(site.asked("start")).toEqual([]);
});

test.each([
  { komi: 7 },
  { size: 11 },
  { handicap: 2, komi: 0.5 },
  { handicap: 6, komi: 0.5, kind: "friendly" },
  { kind: "friendly", stake: 10 },
  { stake: -5 },
  { stake: 0.5 },
  { kind: "local" },
  { time: { type: "clock", minutes: 5, increment: 601 } },
])("the terms %j are refused", async (terms) => {
  expect(await (await openRoom()).ann.say(change(terms))).toBe("malformed");
});

test("nobody else can change, accept or cancel", async () => {
  const { room } = await openRoom();
  for (const socket of [await room.connect(SPECTATOR), await room.connect()]) {
    for (const message of [change({}), accept(0), { type: "cancel" }])
      expect(await socket.say(message)).toBe("not-a-player");
  }
});

test("after the site's no, the set-up opens again and says why", async () => {
  const { site, ann, ben } = await openRoom({ stake: 5000 }, ["ann"]);
  site.answers.start = () => ({ ok: false, reason: "not-enough-taler", player: "ben" });
  await ben.say(accept(0));
  expect(ann.last("set-up").setUp).toMatchObject({
    status: "open",
    problem: { reason: "not-enough-taler", player: "ben" },
    seats: [{ accepts: false }, { accepts: false }],
  });
});

test("frozen terms wait for the site, through a crash, and `create` can be repeated", async () => {
  const { site, room, ann, ben, create } = await openRoom({}, ["ann"]);
  site.down = true;
  await ben.say(accept(0));
  expect(await ann.say({ type: "cancel" })).toBe("too-late");
  room.crash();
  site.down = false;
  await room.wait(5 * SECOND);
  await room.tell(create);
  expect((await room.connect(ANN)).last("match").seat).toBe("black");
  expect(site.asked("start")).toHaveLength(1);
});

test("a set-up that is declined, left alone for half an hour, or whose player is banned, is reported cancelled", async () => {
  for (const end of [
    ({ ben }) => ben.say({ type: "cancel" }),
    ({ room }) => room.wait(30 * MINUTE),
    ({ room }) => room.tell({ type: "evict", player: "ben" }),
  ]) {
    const game = await openRoom();
    await end(game);
    expect(game.ann.last("set-up").setUp.status).toBe("cancelled");
    expect(game.reports()).toEqual([{ type: "cancelled" }]);
  }
});

test("a correspondence challenge waits two weeks, and the site knows for whom", async () => {
  const { room, ben, reports } = await openRoom(BY_POST, ["ann"]);
  await room.wait(13 * DAY);
  await ben.say(change({ ...BY_POST, size: 19 }));
  expect(reports()).toMatchObject([{ players: ["ben"] }, { players: ["ann"], terms: { size: 19 } }]);
  await room.wait(14 * DAY);
  expect(reports().at(-1)).toEqual({ type: "cancelled" });
});

test("Black goes by lot, or to the weaker player, who of two equals is the challenger", () => {
  const black = (colors, elo: number) =>
    chooseBlack(openSetUp([ANN, person("ben", elo)], { ...DEFAULT_TERMS, colors }, []), "lot");
  expect([black("lot", 900), black("weaker-black", 900), black("weaker-black", 1000)]).toEqual([
    "lot",
    "ben",
    "ann",
  ]);
});

test("a live game does not start on the acceptance of someone who has left, but a correspondence game does", async () => {
  for (const [terms, starts] of [
    [{}, 0],
    [BY_POST, 1],
  ] as const) {
    const { site, room, ann, ben } = await openRoom(terms, ["ann"]);
    await ann.hangUp();
    await ben.say(accept(0));
    expect(site.asked("start")).toHaveLength(starts);
    await (await room.connect(ANN)).say(accept(0));
    expect(site.asked("start")).toHaveLength(1);
  }
});

const changeFrom = (terms: object) => ({ ...change(terms), from: DEFAULT_TERMS });

test("two changes that cross both stay, and each player is shown the other's before accepting", async () => {
  const { site, ann, ben } = await openRoom();
  await ann.say(changeFrom({ size: 13 }));
  await ben.say(changeFrom({ stake: 50 }));
  expect(ann.last("set-up").setUp).toMatchObject({
    terms: { size: 13, stake: 50 },
    seats: [
      { accepts: false, known: { size: 13, stake: 0 } },
      { accepts: false, known: { size: 9, stake: 50 } },
    ],
  });
  for (const each of [ann, ben]) await each.say(accept(2));
  expect(site.asked("start")).toMatchObject([{ terms: { size: 13, stake: 50 } }]);
});

test("whatever changes cross, the terms are valid, and nobody accepts any that they did not send", () => {
  const step = fc.constantFrom<Partial<OnlineTerms>>(
    ...[9, 19].map((size) => ({ size }) as const),
    ...[0, 2, 9].map((handicap) => ({ handicap })),
    { kind: "rated" },
    { kind: "friendly" },
    { stake: 50 },
    { komi: 5.5 },
    BY_POST,
  );
  const move = fc.record({ player: fc.constantFrom("ann", "ben"), step, lag: fc.nat(3) });
  const property = fc.property(fc.array(move, { maxLength: 8 }), (moves) => {
    const history = [openSetUp([ANN, person("ben")], DEFAULT_TERMS, [])];
    for (const { player, step, lag } of moves) {
      const from = history[Math.max(0, history.length - 1 - lag)].terms;
      const terms = adjustTerms(from, step);
      const setUp = decideSetUp(history.at(-1)!, player, { type: "change-terms", from, terms });
      if (typeof setUp === "string") throw new Error(setUp);
      expect(v.is(OnlineTerms, setUp.terms)).toBe(true);
      for (const seat of setUp.seats.filter(({ accepts }) => accepts))
        expect([seat.player.id, setUp.terms]).toEqual([player, terms]);
      history.push(setUp);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("live terms with someone who is in a live game are warned of before both accept", async () => {
  const { site, ann, ben } = await openRoom(BY_POST);
  site.answers["check-pair"] = ({ live }) =>
    live ? { ok: false, reason: "already-playing", player: "ann" } : undefined;
  await ann.say(change({}));
  expect(ben.last("set-up").setUp.problem).toEqual({ reason: "already-playing", player: "ann" });
  await ann.say(change(BY_POST));
  expect(ben.last("set-up").setUp.problem).toBeUndefined();
});
