import { DEFAULT_TERMS } from "@hinoki-go/party/protocol";
import { startMatch } from "@hinoki-go/rules/match";
import { expect, test } from "vitest";
import { siteWithPair } from "../testing/fixtures.js";

test("readers get who is here and the running game, and the rooms are asked once for all of them", async () => {
  const { site, anna, ben } = await siteWithPair();
  const reader = site.visitor();
  await site.play(anna, ben, { winner: "black" });
  site.lobbyAnswer = { count: 2, strongest: [] };
  expect(await reader.get("happening")).toEqual({ people: site.lobbyAnswer });

  await site.start(anna, ben);
  site.runningEvents = [
    ...startMatch(DEFAULT_TERMS, 0),
    { type: "played", color: "black", point: "B9", at: 1 },
  ];
  site.time += 2000;
  const [{ game }] = await Promise.all([reader.get("happening"), reader.get("happening")]);
  expect(game).toMatchObject({
    black: { id: anna.id },
    moves: 1,
    lastMove: "B9",
    picture: ".X".padEnd(81, "."),
  });
  expect([site.told.filter(({ type }) => type === "who-is-here").length, reader.cookie]).toEqual([2, ""]);
});

test("the lobby hears of a game's set-up, its start and its end, so that no page has to poll", async () => {
  const { site, anna, ben } = await siteWithPair();
  await site.play(anna, ben, { winner: "black" });
  const told = site.told.flatMap((each) => (each.type === "games-changed" ? [each.players.toSorted()] : []));
  expect(told).toEqual(Array(3).fill([anna.id, ben.id].sort()));
});

test("a player's export has their open challenges, and says so if the lobby cannot tell", async () => {
  const { site, anna } = await siteWithPair();
  site.lobbyAnswer = { challenges: [{ id: "c1" }] };
  expect((await anna.get("account/export")).openChallenges).toEqual([{ id: "c1" }]);
  site.roomsAreUp = false;
  expect((await anna.get("account/export")).openChallenges).toBeNull();
});
