import { DEFAULT_TERMS } from "@hinoki-go/party/protocol";
import { describe, expect, test } from "vitest";
import { evictClosedAccounts } from "../accounts/evictions.js";
import { tidyDatabase } from "../chores.js";
import { chatters } from "../database/schema.js";
import { siteWithPair } from "../testing/fixtures.js";
import { CORRESPONDENCE } from "../testing/matches.js";
import { PASSWORD } from "../testing/visitor.js";
import { MAX_CORRESPONDENCE_GAMES, MAX_OPEN_CHALLENGES } from "./starting.js";

const DAY = 86_400_000;
const challenge = (site, from, to, komi = 7.5) => site.create(from, to, { ...CORRESPONDENCE, komi }, [from]);
const toldOf = (site, type: string) =>
  site.told
    .filter((told) => told.type === type)
    .map(({ room }) => room)
    .sort();
const rooms = (...games: string[]) => [...games.map((game) => `game/${game}`), "lobby"].sort();

describe("challenges by name", () => {
  test("lead to the first when one is sent again, until that is answered", async () => {
    const { site, anna, ben } = await siteWithPair();
    const { game } = await challenge(site, anna, ben);
    expect((await challenge(site, anna, ben)).answer).toEqual({ ok: true, game });
    expect((await ben.get("open-games")).games).toHaveLength(1);
    expect((await challenge(site, anna, ben, 6.5)).answer).toEqual({ ok: true });
    await site.report(game, 2, { type: "cancelled" });
    expect((await challenge(site, anna, ben)).answer).toEqual({ ok: true });
  });

  test("are limited for their sender, who can still play live, accept and have a rematch", async () => {
    const { site, anna, ben } = await siteWithPair();
    for (let count = 0; count < MAX_OPEN_CHALLENGES; count++) await challenge(site, anna, ben, count + 0.5);
    const refused = await challenge(site, anna, ben, -0.5);
    expect(refused.answer).toEqual({ ok: false, reason: "too-many-games", player: anna.id });
    expect((await site.create(anna, ben, CORRESPONDENCE, [anna, ben])).answer).toEqual({ ok: true });
    expect((await challenge(site, ben, anna)).answer).toEqual({ ok: true });
    expect((await site.start(anna, ben)).answer.ok).toBe(true);
  });

  test("in any number use up nothing of their recipient's", async () => {
    const { site, anna, ben } = await siteWithPair();
    for (let senders = 0; senders < 6; senders++) {
      const sender = await site.guest();
      for (let count = 0; count < MAX_OPEN_CHALLENGES; count++) {
        const { game } = await challenge(site, sender, ben, count + 0.5);
        const players = senders > 0 ? [ben.id] : [ben.id, sender.id];
        await site.report(game, 1, {
          type: "waiting",
          players,
          terms: { ...CORRESPONDENCE, komi: count + 0.5 },
        });
      }
    }
    expect((await challenge(site, anna, ben)).answer).toEqual({ ok: true });
    expect((await challenge(site, ben, anna)).answer).toEqual({ ok: true });
  });

  test("of someone who is blocked raise nothing, and their rooms are told", async () => {
    const { site, anna, ben } = await siteWithPair();
    const { game } = await challenge(site, anna, ben);
    await challenge(site, await site.guest(), ben);
    await site.report(game, 1, { type: "waiting", players: [ben.id], terms: CORRESPONDENCE });
    await ben.send("PUT", `relations/${anna.id}`, { relation: "block" });
    expect((await ben.get("open-games")).games).toMatchObject([{ yourTurn: false }]);
    expect(toldOf(site, "blocked")).toEqual(rooms(game));
  });
});

test("the limit on correspondence games and the one live seat leave each other alone", async () => {
  const { site, anna, ben } = await siteWithPair();
  const check = (live: boolean) => site.ask({ type: "check-pair", players: [anna.id], live });
  for (let count = 0; count < MAX_CORRESPONDENCE_GAMES; count++) await site.start(anna, ben, CORRESPONDENCE);
  expect([(await check(false)).reason, (await check(true)).ok]).toEqual(["too-many-games", true]);
  expect((await site.start(anna, ben)).answer.ok).toBe(true);
  const refusal = { ok: false, reason: "already-playing", player: anna.id };
  expect([await check(true), (await site.create(await site.guest(), anna)).answer]).toEqual([
    refusal,
    refusal,
  ]);
});

test("a live set-up is listed, as nobody's turn", async () => {
  const { site, anna, ben } = await siteWithPair();
  const { game } = await site.create(anna, ben);
  expect((await ben.get("open-games")).games).toMatchObject([{ id: game, live: true, yourTurn: false }]);
});

test("an offer makes it the player's turn, without the other's deadline", async () => {
  const { site, anna, ben } = await siteWithPair();
  const { game, terms } = await site.start(anna, ben, CORRESPONDENCE);
  const news = [{ player: ben.id, about: "abort-offered" }];
  await site.report(game, 5, { type: "waiting", players: [anna.id], terms, moves: 0, deadline: 99, news });
  const [{ yourTurn, news: about, deadline }] = (await ben.get("open-games")).games;
  expect([yourTurn, about, deadline]).toEqual([true, "abort-offered", undefined]);
});

test("news of an end is listed until a later report or the room's own end", async () => {
  const { site, anna, ben } = await siteWithPair();
  const { game } = await challenge(site, anna, ben);
  const tell = (number: number, news: object[]) =>
    site.report(game, number, { type: "aftermath", news, until: site.time + DAY });
  const news = [{ player: anna.id, about: "called-off" }];
  const ended = async () => (await anna.get("open-games")).ended;
  await site.report(game, 2, { type: "cancelled" });
  await tell(3, news);
  expect(await ended()).toMatchObject([{ id: game, news: "called-off", opponent: { name: "Ben" } }]);
  expect(await ben.get("open-games")).toEqual({ games: [], ended: [] });
  await tell(4, []);
  await tell(3, news);
  expect(await ended()).toEqual([]);
  await tell(5, news);
  site.time += DAY;
  expect(await ended()).toEqual([]);
});

test("the stronger player is never started with the weaker one's stones", async () => {
  const { site, anna, ben } = await siteWithPair();
  const terms = { ...DEFAULT_TERMS, colors: "weaker-black" } as const;
  const { game } = await site.create(anna, ben, terms);
  await anna.send("PUT", "account/strength", { elo: 2300 });
  expect(site.told.at(-1)).toMatchObject({
    room: `game/${game}`,
    type: "player-changed",
    player: { elo: 2300 },
  });
  const start = (black, white) => site.ask({ type: "start", game, terms, black: black.id, white: white.id });
  expect(await start(anna, ben)).toMatchObject({
    reason: "ratings-changed",
    current: [{ elo: 2300 }, { elo: 1000 }],
  });
  expect((await start(ben, anna)).ok).toBe(true);
});

test("a game too short to count is tallied as a win, but not as a rated one", async () => {
  const { site, anna, ben } = await siteWithPair();
  for (const moves of [2, 20, 20]) await site.play(anna, ben, { winner: "black", moves });
  expect((await anna.profile()).tallies).toMatchObject([
    { rated: false, outcome: "win", games: 1 },
    { rated: true, outcome: "win", games: 2 },
  ]);
});

test("a new name and a deletion reach every room that may still hold the player, and no other", async () => {
  const { site, anna, ben } = await siteWithPair();
  const cem = await site.guest();
  await site.play(cem, ben, { winner: "black" });
  const byPost = await site.play(cem, ben, { winner: "black" }, CORRESPONDENCE);
  const declined = (await challenge(site, cem, ben)).game;
  await site.report(declined, 2, { type: "cancelled" });
  site.time += 10 * DAY;
  const justNow = await site.play(cem, ben, { winner: "black" });
  const watched = await site.start(anna, ben);
  const chat = () => site.ask({ type: "chatters", game: watched.game, players: [cem.id, anna.id] });
  expect(await chat()).toEqual({ closed: [] });
  site.told.length = 0;

  await cem.secure("Cem");
  const expected = rooms(byPost, declined, justNow, watched.game);
  expect(toldOf(site, "player-changed")).toEqual(expected);
  await cem.send("POST", "account/delete", { password: PASSWORD });
  await evictClosedAccounts(site.services);
  expect([...new Set(toldOf(site, "evict"))]).toEqual(expected);
  expect(await chat()).toEqual({ closed: [cem.id] });
  expect((await ben.send("GET", `games/${justNow}/sgf`)).text.match(/\bP[BW]\[.*?]/g)).toEqual(["PW[Ben]"]);

  await site.finish(watched, { winner: "black" });
  await tidyDatabase(site.services);
  expect(await site.db.$count(chatters)).toBe(2);
  site.time += DAY;
  await tidyDatabase(site.services);
  expect(await site.db.$count(chatters)).toBe(0);
});
