import { setTimeout as sleep } from "node:timers/promises";
import { DEFAULT_TERMS } from "@hinoki-go/party/protocol";
import { describe, expect, test } from "vitest";
import { keepRoomsInStep } from "../chores.js";
import { cancelGame } from "../operator/cancel-game.js";
import { siteWithPair } from "../testing/fixtures.js";
import { CORRESPONDENCE, playMatch } from "../testing/matches.js";

const standing = async (player) => {
  const { elo, points, taler, ratedGames } = await player.account();
  return { elo, points, taler, ratedGames };
};
const earned = async (player) => (await player.profile()).achievements.map(({ id }) => id).sort();
const UNTOUCHED = { elo: 1000, points: 0, taler: 1000, ratedGames: 0 };

describe("starting", () => {
  test("holds both stakes once, however often it is asked for, and repeats the first yes", async () => {
    const { site, anna, ben } = await siteWithPair();
    const terms = { ...DEFAULT_TERMS, stake: 300 };
    const { game } = await site.create(anna, ben);
    const request = { type: "start", game, terms, black: anna.id, white: ben.id };
    const answers = await Promise.all([site.ask(request), site.ask(request), site.ask(request)]);
    answers.push(await site.ask({ ...request, terms: DEFAULT_TERMS, black: ben.id, white: anna.id }));
    for (const answer of answers)
      expect(answer).toMatchObject({ ok: true, terms, players: { black: { name: "Anna" } } });
    expect([(await anna.account()).taler, (await ben.account()).taler]).toEqual([700, 700]);
  });

  test("takes nothing from either if one cannot pay", async () => {
    const { site, anna, ben } = await siteWithPair();
    await site.start(ben, await site.guest(), { ...CORRESPONDENCE, stake: 600 });
    const { answer } = await site.start(anna, ben, { stake: 500 });
    expect(answer).toEqual({ ok: false, reason: "not-enough-taler", player: ben.id });
    expect(await standing(anna)).toEqual(UNTOUCHED);
  });

  test("gives a player one live game, beside games by correspondence", async () => {
    const { site, anna, ben } = await siteWithPair();
    const both = await Promise.all([site.start(anna, ben), site.start(await site.guest(), anna)]);
    expect(both.map(({ answer }) => answer.reason).sort()).toEqual(["already-playing", undefined]);
    expect((await site.start(anna, ben, CORRESPONDENCE)).answer.ok).toBe(true);
    await site.finish(
      both.find(({ answer }) => answer.ok)!,
      { winner: "black" },
    );
    expect((await site.ask(both.find(({ answer }) => !answer.ok)!.request)).ok).toBe(true);
  });

  test("is refused for a stranger to the game, and after a cancellation", async () => {
    const { site, anna, ben } = await siteWithPair();
    const { game } = await site.create(anna, ben);
    const request = { type: "start", game, terms: DEFAULT_TERMS, black: anna.id, white: ben.id };
    expect((await site.ask({ ...request, white: (await site.guest()).id })).ok).toBe(false);
    await site.report(game, 1, { type: "cancelled" });
    expect((await site.ask(request)).ok).toBe(false);
  });
});

describe("a result", () => {
  test("moves points, Elo and the pot, and counts once", async () => {
    const { site, anna, ben } = await siteWithPair();
    const { game, terms } = await site.start(anna, ben, { stake: 100 });
    const report = { type: "finished", events: playMatch(terms, { winner: "white" }, site.time) };
    const answers = await Promise.all([5, 5, 6].map((number) => site.report(game, number, report)));
    answers.push(await site.report(game, 7, report), await site.report(game, 8, { type: "cancelled" }));
    expect(answers).toEqual(Array(5).fill({ ok: true }));
    expect(await standing(anna)).toEqual({ elo: 960, points: -10, taler: 900, ratedGames: 1 });
    expect(await standing(ben)).toEqual({ elo: 1040, points: 10, taler: 1100, ratedGames: 1 });
    expect((await ben.profile()).tallies).toEqual([
      { size: 9, color: "white", rated: true, outcome: "win", games: 1 },
    ]);
    expect((await anna.get(`games/${game}`)).settlement).toEqual({
      counted: true,
      black: { points: -10, eloChange: -40, taler: -100, elo: 960, rank: "11k?" },
      white: { points: 10, eloChange: 40, taler: 100, elo: 1040, rank: "11k?" },
    });
  });

  test.each([
    ["too short", { winner: "black", moves: 19 }, { stake: 100 }, "black"],
    ["aborted", { moves: 30 }, { stake: 100 }, undefined],
    ["friendly", { winner: "black", moves: 30 }, { kind: "friendly" }, "black"],
  ] as const)("moves nothing in a game that was %s", async (_, story, terms, winner) => {
    const { site, anna, ben } = await siteWithPair();
    const { result, settlement } = await anna.get(`games/${await site.play(anna, ben, story, terms)}`);
    expect([result.winner, settlement]).toEqual([winner, { counted: false }]);
    expect([await standing(anna), await standing(ben)]).toEqual([UNTOUCHED, UNTOUCHED]);
  });

  test("of a game that has not ended, or of events that are no match, is refused and changes nothing", async () => {
    const { site, anna, ben } = await siteWithPair();
    const { game, terms } = await site.start(anna, ben);
    const events = playMatch(terms, { winner: "black" }, site.time);
    for (const broken of [events.slice(0, -1), events.slice(1), []]) {
      expect((await site.report(game, 1, { type: "finished", events: broken })).error).toBe("invalid");
    }
    expect((await anna.get(`games/${game}`)).status).toBe("running");
  });

  test("has K 80 and a '?' for ten games, then K 24 and a place on the leaderboard", async () => {
    const { site, anna } = await siteWithPair();
    const beatAnEqual = async () => {
      const [before, equal] = [await anna.account(), await site.guest()];
      await equal.send("PUT", "account/strength", { elo: Math.round(before.elo / 100) * 100 });
      const expected = 1 / (1 + 10 ** (((await equal.account()).elo - before.elo) / 400));
      await site.play(anna, equal, { winner: "black" });
      const { elo, rank } = await anna.account();
      const listed = (await anna.get("leaderboard")).rows.length > 0;
      return {
        k: Math.round((elo - before.elo) / (1 - expected) / 8) * 8,
        provisional: rank.endsWith("?"),
        listed,
      };
    };
    for (let game = 1; game <= 9; game++)
      expect(await beatAnEqual()).toEqual({ k: 80, provisional: true, listed: false });
    expect(await beatAnEqual()).toEqual({ k: 80, provisional: false, listed: true });
    expect(await beatAnEqual()).toEqual({ k: 24, provisional: false, listed: true });
    expect(await earned(anna)).toEqual(["online-win", "rated-10", "streak-5"]);
  });
});

test("fifty staked games of one player that end at once are all settled at the first report", async () => {
  const { site, anna, ben } = await siteWithPair();
  const games = [];
  while (games.length < 50) games.push(await site.start(anna, ben, { ...CORRESPONDENCE, stake: 10 }));
  const batch = site.db.batch.bind(site.db);
  // As on a thread or a server, others read while a write is on its way.
  site.db.batch = async (writes) => (await sleep(20), batch(writes));
  const report = { type: "finished", events: playMatch(games[0].terms, { winner: "white" }, site.time) };
  const answers = await Promise.all(games.map(({ game }) => site.report(game, 1000, report)));
  expect(answers).toEqual(games.map(() => ({ ok: true })));
  expect([(await anna.account()).taler, (await ben.account()).taler]).toEqual([500, 1500]);
});

test("the operator can cancel a game, which frees its seats and stakes", async () => {
  const { site, anna, ben } = await siteWithPair();
  const { game } = await site.start(anna, ben, { stake: 1000 });
  await cancelGame(site.db, game);
  await expect(cancelGame(site.db, game)).rejects.toThrow("No open game");
  site.told.length = 0;
  for (site.roomsAreUp of [false, true, true]) await keepRoomsInStep(site.services);
  expect(site.told.filter(({ type }) => type !== "ping")).toEqual([
    { room: `game/${game}`, type: "erase" },
    { room: "lobby", type: "game-ended", game },
  ]);
  expect((await site.start(anna, ben, { stake: 1000 })).answer.ok).toBe(true);
});

describe("achievements", () => {
  test("go to the winner", async () => {
    const { site, anna, ben } = await siteWithPair();
    await ben.send("PUT", "account/strength", { elo: 1300 });
    await site.play(anna, ben, { winner: "black" }, { ...CORRESPONDENCE, stake: 100 });
    expect(await earned(anna)).toEqual(["correspondence-win", "giant-killer", "high-stakes", "online-win"]);
    expect(await earned(ben)).toEqual([]);
  });

  test("do not come with a win that used Undo", async () => {
    const { site, anna, ben } = await siteWithPair();
    const terms = { kind: "friendly", handicap: 2, komi: 0.5 } as const;
    await site.play(anna, ben, { winner: "black", undo: true }, terms);
    expect(await earned(anna)).toEqual([]);
    await site.play(anna, ben, { winner: "black" }, terms);
    expect(await earned(anna)).toEqual(["handicap-win", "online-win"]);
  });
});

describe("Your turn", () => {
  test("follows the reports in their order, from the challenge to the end", async () => {
    const { site, anna, ben } = await siteWithPair();
    const terms = CORRESPONDENCE;
    const { game } = await site.create(anna, ben, terms);
    const turns = () =>
      Promise.all([anna, ben].map(async (one) => (await one.get("open-games")).games[0]?.yourTurn));
    const waitFor = (number: number, players: (typeof anna)[], moves?: number) =>
      site.report(game, number, {
        type: "waiting",
        players: players.map(({ id }) => id),
        terms,
        moves,
        deadline: 99,
      });

    await waitFor(1, [ben]);
    expect(await turns()).toEqual([false, true]);
    await site.ask({ type: "start", game, terms, black: anna.id, white: ben.id });
    await waitFor(4, [anna], 2);
    await waitFor(3, [ben], 1);
    expect((await anna.get("open-games")).games).toMatchObject([
      {
        id: game,
        status: "running",
        opponent: { name: "Ben" },
        color: "black",
        yourTurn: true,
        moves: 2,
        deadline: 99,
      },
    ]);
    await waitFor(5, [anna, ben], 4);
    expect(await turns()).toEqual([true, true]);
    await site.finish({ game, terms }, { winner: "black" });
    expect(await turns()).toEqual([undefined, undefined]);
  });
});

test("the stand-in proposal is asked of the engine, for the position that the events lead to", async () => {
  const { site } = await siteWithPair();
  const events = playMatch(DEFAULT_TERMS, { moves: ["C3", "G7"] }, 0).slice(0, 3);
  expect(await site.ask({ type: "propose", game: "any", events })).toEqual({ dead: ["G7"] });
});
