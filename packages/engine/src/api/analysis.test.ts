import { Game } from "@hinoki-go/rules";
import { afterAll, expect, test, vi } from "vitest";
import { createEngine } from "../index.js";
import { gameFromDiagram, playAll } from "../testing/diagram.js";

const engine = await createEngine({ workers: 1 });
afterAll(() => engine.dispose());
const game = Game.start({ size: 9 }).play("E5");
const visitsOf = ({ candidates }) => candidates.reduce((sum, { visits }) => sum + visits, 0);

// Whoever plays G4 first takes the other's five stones, or saves their own.
const RACE = `
  . . . . . . .
  . X X X X X .
  X O O O O O X
  O X X X X X .
  . O O O O O O
  . . . . . . .
  . . . . . . .`;

test.each([true, false])("its figures are Black's, with the network: %s", async (network) => {
  const own = await createEngine({ network, seed: 1 });
  const analysis = await own.analyze(gameFromDiagram(RACE, { toPlay: "white", komi: 0.5 }), {
    playouts: 400,
  });
  own.dispose();
  const [best] = analysis.candidates;
  expect(best).toMatchObject({ point: "G4", continuation: expect.arrayContaining(["G4"]) });
  expect(Math.max(best.winRate, analysis.winRate)).toBeLessThan(0.3);
  expect(Math.max(best.score, analysis.score)).toBeLessThan(0);
  expect(analysis.ownership.D4).toBeLessThan(-0.5);
  expect(Object.keys(analysis.ownership)).toHaveLength(49);
});

test("every continuation can be played", async () => {
  const { candidates } = await engine.analyze(game, { playouts: 400, seed: 1 });
  expect(candidates[0].continuation.length).toBeGreaterThan(2);
  for (const { point, continuation } of candidates)
    expect(playAll(game, continuation.join(" ")).moves[1].point).toBe(point);
  expect(candidates.reduce((sum, { prior }) => sum + prior, 0)).toBeLessThanOrEqual(1);
});

test("it reports ever more visits until it is aborted", async () => {
  const stop = new AbortController();
  const visits = [];
  const onProgress = (analysis) => visits.push(visitsOf(analysis)) === 4 && stop.abort("enough");
  await expect(engine.analyze(game.play("C3"), { signal: stop.signal, onProgress })).rejects.toBe("enough");
  expect(visits[0]).toBeGreaterThan(0);
  expect(visits).toEqual([...new Set(visits)].sort((a, b) => a - b));
});

test("a step on, and back again, starts from what it knew", async () => {
  const start = game.play("G7");
  const first = await engine.analyze(start, { playouts: 300 });
  const [best] = first.candidates;
  const next = await engine.analyze(start.play(best.point), { playouts: 1 });
  expect(visitsOf(next)).toBeGreaterThan(best.visits - 5);
  expect(visitsOf(await engine.analyze(start, { playouts: 1 }))).toBeGreaterThan(visitsOf(first));
});

test("a move that was asked for gets a figure, even one that fills an eye", async () => {
  const eye = playAll(Game.start({ size: 9 }), "A2 E5 B1 E7 B2 G3");
  const include = ["A1", "pass", "J9"];
  const brief = await engine.analyze(eye, { playouts: 1, include, seed: 1 });
  expect(brief.candidates.map(({ point }) => point)).toEqual(expect.arrayContaining(include));
  const { candidates } = await engine.analyze(eye, { playouts: 400, include, seed: 1 });
  const filled = candidates.find(({ point }) => point === "A1");
  expect(filled.visits).toBeGreaterThan(9);
  expect(filled.score).toBeLessThan(candidates[0].score - 3);
});

test("avoided moves are left out for their color, down to their depth", async () => {
  const options = { playouts: 200, seed: 1 };
  const [{ continuation }] = (await engine.analyze(game, options)).candidates;
  const lines = async (color, untilDepth) => {
    const avoid = [{ color, points: continuation.slice(0, 2), untilDepth }];
    return (await engine.analyze(game, { ...options, avoid })).candidates.map((move) => move.continuation);
  };
  expect((await lines("white", 1)).map(([first]) => first)).not.toContain(continuation[0]);
  expect((await lines("black", 1))[0]).toEqual(continuation);
  expect((await lines("black", 2)).map(([, second]) => second)).not.toContain(continuation[1]);
});

test.each([
  [/E5, which is illegal: occupied/, { include: ["E5"] }],
  [/"T19" is no point/, { include: ["T19"] }],
  [/"include" must be a list/, { include: "D4" }],
  [/"avoid" must be a list/, { avoid: [{ color: "red", points: [], untilDepth: 1 }] }],
])("a bad option is named: %s", async (message, options) => {
  await expect(engine.analyze(game, options)).rejects.toMatchObject({
    code: "option",
    message: expect.stringMatching(message),
  });
});

test("several workers find the same move, and leave a seeded call repeatable", async () => {
  const team = await createEngine({ workers: 3 });
  const channels = vi.spyOn(globalThis, "MessageChannel");
  const race = gameFromDiagram(RACE, { toPlay: "white", komi: 0.5 });
  const seeded = { playouts: 100, seed: 3 };
  expect((await team.analyze(race, { playouts: 3000 })).candidates[0].point).toBe("G4");
  await vi.waitFor(() => expect(channels).toHaveBeenCalledTimes(2), { timeout: 60_000 });
  expect(await team.analyze(game, seeded)).toEqual(await engine.analyze(game, seeded));
  team.dispose();
  channels.mockRestore();
});
