import fc from "fast-check";
import { expect, test } from "vitest";
import { games, players, ratings, taler } from "../database/schema.js";
import { testSite } from "../testing/fixtures.js";
import { CORRESPONDENCE, playMatch } from "../testing/matches.js";

const PLAYERS = 3;
const GAMES = 4;

const index = (below: number) => fc.nat(below - 1);
const plans = fc.array(
  fc.record({
    black: index(PLAYERS),
    offset: fc.integer({ min: 1, max: PLAYERS - 1 }),
    stake: fc.constantFrom(0, 1, 400, 700, 1000),
    live: fc.boolean(),
    winner: fc.constantFrom("black", "white", "black", "white", undefined),
    moves: fc.constantFrom(20, 20, 20, 2),
  }),
  { minLength: GAMES, maxLength: GAMES },
);
const step = fc.record({
  action: fc.constantFrom("start", "start", "start", "finish", "finish", "finish", "cancel"),
  game: index(GAMES),
  site: index(2),
});
/** The steps of one round run at the same time. */
const rounds = fc.array(fc.array(step, { minLength: 1, maxLength: 5 }), { minLength: 3, maxLength: 5 });

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

test("under any order and repetition of requests, to two sites at once, no Taler is made or lost and each result counts once", async () => {
  const first = await testSite();
  const sites = [first, await testSite({ env: { DATABASE_URL: first.settings.databaseUrl } })];
  const { db } = first;

  async function checkBooks() {
    const [allPlayers, allGames, payments, allRatings] = await db.batch([
      db.select().from(players),
      db.select().from(games),
      db.select().from(taler),
      db.select().from(ratings),
    ]);
    const held = sum(allGames.map(({ status, terms }) => (status === "running" ? 2 * terms.stake : 0)));
    expect(sum(allPlayers.map(({ taler }) => taler)) + held).toBe(1000 * allPlayers.length);
    expect(sum(allPlayers.map(({ points }) => points))).toBe(0);
    for (const player of allPlayers) {
      expect(player.taler).toBeGreaterThanOrEqual(0);
      expect(sum(payments.filter(({ playerId }) => playerId === player.id).map(({ amount }) => amount))).toBe(
        player.taler,
      );
    }
    const counted = allGames.filter(({ result }) => result?.rated).map(({ id }) => id);
    expect(allRatings.flatMap(({ gameId }) => gameId ?? []).sort()).toEqual([...counted, ...counted].sort());
    expect(sum(allPlayers.map(({ ratedGames }) => ratedGames))).toBe(2 * counted.length);
    return counted.length;
  }

  let counted = 0;
  const property = fc.asyncProperty(plans, rounds, async (plans, rounds) => {
    const guests = await Promise.all(Array.from({ length: PLAYERS }, () => first.guest()));
    const requests = await Promise.all(
      plans.map(async ({ black, offset, stake, live, ...story }) => {
        const pair = [guests[black], guests[(black + offset) % PLAYERS]] as const;
        const terms = { ...CORRESPONDENCE, stake, ...(live && { time: { type: "none" as const } }) };
        const { game } = await first.create(...pair, terms);
        const report = (report: object) => ({ type: "report", game, number: 1, report });
        return {
          start: { type: "start", game, terms, black: pair[0].id, white: pair[1].id },
          finish: report({ type: "finished", events: playMatch(terms, story, first.time) }),
          cancel: report({ type: "cancelled" }),
        };
      }),
    );
    for (const round of rounds) {
      await Promise.all(round.map(({ action, game, site }) => sites[site].ask(requests[game][action])));
    }
    counted = await checkBooks();
  });
  await fc.assert(property, { seed: 20260101, numRuns: 30 });
  expect(counted).toBeGreaterThan(10);
  expect(sites.flatMap(({ logged }) => logged.filter((line) => line.includes(" error ")))).toEqual([]);
});
