import { gameFromSgf, infoOf, readSgf } from "@hinoki-go/rules/sgf";
import { expect, test } from "vitest";
import { banPlayer } from "../operator/accounts.js";
import { siteWithPair, testSite } from "../testing/fixtures.js";
import { CORRESPONDENCE } from "../testing/matches.js";

test("any origin may follow and replay a game, with no cookie either way", async () => {
  const { site, anna, ben } = await siteWithPair();
  const started = await site.start(anna, ben);
  const look = () => site.visitor().send("GET", `games/${started.game}`, undefined, { origin: "null" });
  const { json, headers } = await look();
  expect(json).toMatchObject({
    status: "running",
    socket: `/rooms/game/${started.game}`,
    white: { name: "Ben", rank: "11k?" },
  });
  expect(headers.get("access-control-allow-origin")).toBe("*");
  expect([headers.get("set-cookie"), headers.get("access-control-allow-credentials")]).toEqual([null, null]);

  await site.finish(started, { winner: "black", moves: ["A9", "B9", "J1"] });
  const finished = (await look()).json;
  expect(finished).toMatchObject({ status: "finished", moves: 3, picture: `XO${".".repeat(78)}X` });
  expect(finished.events.map(({ type }) => type)).toEqual(["started", "played", "played", "played", "ended"]);
});

test("an unknown game is a refusal that another origin can read", async () => {
  const { status, error, headers } = await (await testSite()).visitor().send("GET", "games/featured");
  expect([status, error, headers.get("access-control-allow-origin")]).toEqual([404, "not-found", "*"]);
});

test("featured is the running game with the highest ratings, else the last that ended", async () => {
  const { site, anna, ben } = await siteWithPair();
  const strong = await site.guest();
  await strong.send("PUT", "account/strength", { elo: 2000 });
  const featured = async () => (await anna.get("games/featured")).id;
  const [weak, best, middle] = [
    await site.start(anna, ben),
    await site.start(strong, anna, CORRESPONDENCE),
    await site.start(anna, ben, CORRESPONDENCE),
  ];
  expect(await featured()).toBe(best.game);
  expect((await site.ask({ type: "running-games" })).games.map(({ id }) => id)).toEqual([
    weak.game,
    best.game,
    middle.game,
  ]);
  for (const game of [best, middle]) await site.finish(game, { winner: "black" });
  expect(await featured()).toBe(weak.game);
  await site.finish(weak, { winner: "black" });
  expect(await featured()).toBe(weak.game);
});

test("featured leaves out the games that its reader's release cannot show", async () => {
  const { site, anna, ben } = await siteWithPair();
  const ask = (query = "") => anna.send("GET", `games/featured${query}`);
  const featured = async () => [(await ask()).json.id, (await ask("?matchVersion=2")).json.id];
  const time = { type: "byo-yomi", minutes: 10, periods: 3, seconds: 30 } as const;
  const newer = await site.start(anna, ben, { ...CORRESPONDENCE, time });
  expect(await featured()).toEqual([undefined, newer.game]);
  const older = await site.start(anna, ben, CORRESPONDENCE);
  await site.finish(older, { winner: "black" });
  expect(await featured()).toEqual([older.game, newer.game]);
  expect((await anna.get(`games/${newer.game}`)).status).toBe("running");
  expect((await ask("?matchVersion=new")).status).toBe(400);
});

test("the SGF has the players, the result and the moves", async () => {
  const { site, anna } = await siteWithPair();
  const id = await site.play(anna, await site.member("本因坊"), { winner: "white" });
  const { text, headers } = await anna.send("GET", `games/${id}/sgf`);
  expect(infoOf(readSgf(text)[0])).toMatchObject({
    black: "Anna",
    white: "本因坊",
    blackRank: "11k?",
    result: "W+R",
  });
  expect(gameFromSgf(text).moveNumber).toBe(20);
  expect(decodeURIComponent(headers.get("content-disposition")!)).toContain(
    `2026-01-01_Anna_本因坊_${id}.sgf`,
  );
  const westward = await anna.send("GET", `games/${id}/sgf?utcOffset=-1439`);
  expect(westward.text).toContain("DT[2025-12-31]");
  expect(westward.headers.get("content-disposition")).toContain("2025-12-31_Anna");
  expect((await anna.send("GET", `games/${id}/sgf?utcOffset=x`)).status).toBe(400);
});

test("a player's games come in pages, newest first, each once even if they ended in the same instant", async () => {
  const { site, anna, ben } = await siteWithPair();
  const played = [];
  const began = site.time;
  for (const later of [1000, 2000, 2000, 2000, 3000]) {
    site.time = began + later;
    played.push(await site.play(anna, ben, { winner: "black", moves: 0 }));
  }
  await site.report((await site.create(anna, ben)).game, 1, { type: "cancelled" });
  await site.start(anna, ben);
  const pages = [await ben.get("players/anna/games?limit=2")];
  while (pages.at(-1).next)
    pages.push(await ben.get(`players/anna/games?limit=2&before=${pages.at(-1).next}`));
  const listed = pages.flatMap(({ games }) => games.map(({ id }) => id));
  expect(listed).toEqual([played[4], ...played.slice(1, 4).sort().reverse(), played[0]]);
  expect((await ben.get("players/anna/games?limit=101")).error).toBe("invalid");
});

test("the leaderboard has three orders and shared places, and leaves out the banned", async () => {
  const { site, anna, ben } = await siteWithPair();
  await ben.send("PUT", "account/strength", { elo: 2300 });
  for (let game = 0; game < 10; game++) await site.play(anna, ben, { winner: game < 6 ? "black" : "white" });
  const board = async (order: string) =>
    (await anna.get(`leaderboard?order=${order}`)).rows.map(({ place, name }) => `${place} ${name}`);
  expect(await board("elo")).toEqual(["1 Ben", "2 Anna"]);
  expect(await board("points")).toEqual(["1 Anna", "2 Ben"]);
  expect((await board("taler")).sort()).toEqual(["1 Anna", "1 Ben"]);
  expect((await anna.get("leaderboard")).own).toMatchObject({ name: "Anna", place: 2 });
  await banPlayer(site.db, "Ben");
  expect([await board("elo"), (await anna.profile()).place]).toEqual([["1 Anna"], 1]);
});
