import { DEFAULT_TERMS } from "@hinoki-go/party/protocol";
import { startMatch } from "@hinoki-go/rules/match";
import { expect, onTestFinished, test } from "vitest";
import { openTestSite } from "../testing/test-site.js";

async function twoGuests() {
  const site = await openTestSite();
  onTestFinished(() => site.close());
  return { site, ann: await site.guest(), ben: await site.guest() };
}

test("readers get who is here and the running game, and the rooms are asked once for all of them", async () => {
  const { site, ann, ben } = await twoGuests();
  const reader = site.visitor();
  await site.play(ann, ben, { winner: "black" });
  site.lobbyAnswer = { count: 2, strongest: [] };
  expect(await reader.get("happening")).toEqual({ people: site.lobbyAnswer });

  await site.start(ann, ben);
  site.runningEvents = [...startMatch(DEFAULT_TERMS, 0), { type: "played", color: "black", point: "B9", at: 1 }];
  site.time += 2000;
  const [{ game }] = await Promise.all([reader.get("happening"), reader.get("happening")]);
  expect(game).toMatchObject({ black: { id: ann.id }, moves: 1, lastMove: "B9", picture: ".X".padEnd(81, ".") });
  expect([site.told.filter(({ type }) => type === "who-is-here").length, reader.cookie]).toEqual([2, ""]);
});

test("the lobby hears of a game's set-up, its start and its end, so that no page has to poll", async () => {
  const { site, ann, ben } = await twoGuests();
  await site.play(ann, ben, { winner: "black" });
  const told = site.told.flatMap((each) => (each.type === "games-changed" ? [each.players.toSorted()] : []));
  expect(told).toEqual(Array(3).fill([ann.id, ben.id].sort()));
});

test("a player's export has their open challenges, and says so if the lobby cannot tell", async () => {
  const { site, ann } = await twoGuests();
  site.lobbyAnswer = { challenges: [{ id: "c1" }] };
  expect((await ann.get("account/export")).openChallenges).toEqual([{ id: "c1" }]);
  site.roomsAreUp = false;
  expect((await ann.get("account/export")).openChallenges).toBeNull();
});
