import { allPoints, Game } from "@hinoki-go/rules";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { createEngine } from "../index.js";
import { Budget } from "./budget.js";

afterEach(() => vi.restoreAllMocks());

/** A clock that moves at each reading, and gives up on work that goes on reading it long after its time. */
function tickingClock(stepMs, mostReadings) {
  let readings = 0;
  vi.spyOn(performance, "now").mockImplementation(() => {
    if (++readings === mostReadings) throw new Error("The work does not end.");
    return readings * stepMs;
  });
}

function gameOf(size, choices) {
  let game = Game.start({ size });
  for (const choice of choices) {
    const legal = ["pass", ...allPoints(game.position).filter((point) => !game.refusal(point))];
    game = game.play(legal[choice % legal.length]);
  }
  return game;
}

test.each([1.0000001, 2, Infinity, NaN])("a search for the share %d ends with the budget", (share) => {
  const search = { playouts: 0, simulate: () => search.playouts++ };
  const steps = new Budget({ playouts: 10 }).spend(search, share);
  for (let step = 0; step < 10; step++) steps.next();
  expect([steps.next().done, search.playouts <= 10]).toEqual([true, true]);
});

const limits = fc.oneof(
  fc.record({ timeMs: fc.constantFrom(1e-9, 0.3, 7, 2000) }),
  fc.record({ playouts: fc.integer({ min: 1, max: 60 }) }),
  fc.record({ timeMs: fc.constantFrom(1, 500), playouts: fc.constantFrom(1, 33, 1e9) }),
  fc.constant({}),
);

test.each(["move", "ponder", "estimate", "analyze", "deadStones", "review"])(
  "%s ends under any limits and game length",
  async (call) => {
    const engines = await Promise.all(
      [true, false].map((network) => createEngine({ worker: false, network })),
    );
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...engines),
        fc.integer({ min: 2, max: 5 }),
        fc.array(fc.nat(), { minLength: 1, maxLength: 60, size: "max" }),
        limits,
        fc.constantFrom(0.1, 1, 7.3, 20.1, 33.3),
        async (engine, size, choices, limits, readingsPerMove) => {
          // Only an abort or a full tree would end an analysis that has no limit.
          const options = call === "analyze" ? { timeMs: 3000, ...limits } : limits;
          const usualMs = call === "ponder" ? 60_000 : 3000;
          tickingClock((options.timeMs ?? usualMs) / (readingsPerMove * (choices.length + 5)), 100_000);
          const result = await engine[call](gameOf(size, choices), { ...options, seed: 1 });
          vi.restoreAllMocks();
          if (call === "review")
            expect(result.winRate.filter(Number.isFinite)).toHaveLength(choices.length + 1);
        },
      ),
      { seed: 1, numRuns: 20, endOnFailure: true },
    );
    for (const engine of engines) engine.dispose();
  },
);

test("solve ends in any time", async () => {
  const engine = await createEngine({ worker: false });
  const open = "(;SZ[19]AB[ab][bb][cb][db][eb][fb][gb]AW[ad][bd][cd][dd][ed][fd][gd][hc][ib]MA[ab]PL[W])";
  for (const timeMs of [1e-9, 1, 2000]) {
    tickingClock(timeMs / 50, 100_000);
    expect(await engine.solve(open, { timeMs })).toHaveProperty("result");
    vi.restoreAllMocks();
  }
  engine.dispose();
});
