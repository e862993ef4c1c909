import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { Game } from "@hinoki-go/rules";
import { afterAll, describe, expect, test, vi } from "vitest";
import { createEngine, LEVELS } from "../index.js";

const engine = await createEngine();
afterAll(() => engine.dispose());
const game = Game.start({ size: 9 }).play("E5");
const FOR_EVER = { timeMs: 3_600_000, playouts: 1e9 };

/** Starts a call, and waits until it is at work. */
async function underWay(call) {
  const onProgress = vi.fn();
  const running = call(onProgress);
  await vi.waitFor(() => expect(onProgress).toHaveBeenCalled(), { timeout: 60_000 });
  return { running };
}

test.each([
  ["size", /2 to 19 .* not 21×21/, () => engine.move(Game.start({ size: 21 }))],
  ["size", /not 1×9/, () => engine.estimate("(;SZ[1:9])")],
  ["komi", /not 5000/, () => engine.deadStones(Game.start({ komi: 5000 }))],
  ["komi", /KM\[plenty\]/, () => engine.move("(;SZ[9]KM[plenty])")],
  ["record", /Line 2: .*closing/, () => engine.move("(;SZ[9]\n;B[aa")],
  ["record", /B\[zz\]/, () => engine.move("(;SZ[9];B[zz])")],
  ["record", /not undefined/, () => engine.ponder(undefined)],
  ["record", /not an object/, () => engine.move(game.position)],
  ["option", /"level" must be one of beginner, .* not "dan"/, () => engine.move(game, { level: "dan" })],
  ["option", /"playouts" .* not 0/, () => engine.move(game, { playouts: 0 })],
  ["option", /"timeMs" .* not NaN/, () => engine.estimate(game, { timeMs: NaN })],
  ["option", /no option "time"/, () => engine.move(game, { time: 1 })],
  ["option", /not "easy"/, () => engine.move(game, "easy")],
  ["option", /"network"/, () => createEngine({ network: "no" })],
])("a bad %s is named: %s", async (code, message, call) => {
  await expect(call()).rejects.toMatchObject({
    name: "EngineError",
    code,
    message: expect.stringMatching(message),
  });
});

test("a seed and a playout count repeat the answer, in a worker or not, whatever came before", async () => {
  const onThisThread = await createEngine({ worker: false });
  const options = { seed: 7, playouts: 60 };
  const first = await engine.move(game, options);
  await engine.ponder(game, { playouts: 40 });
  expect(await engine.move("(;SZ[9]KM[7.5];B[ee])", options)).toEqual(first);
  expect(await onThisThread.move(game, options)).toEqual(first);
  expect((await engine.move(game, { ...options, seed: 8 })).winRate).not.toBe(first.winRate);
  expect(first).toMatchObject({ playouts: 60, usedNetwork: true });
});

test("it plays without the network when asked to", async () => {
  const plain = await createEngine({ network: false });
  const { point, usedNetwork } = await plain.move(game, { playouts: 100 });
  plain.dispose();
  expect([game.refusal(point), usedNetwork]).toEqual([undefined, false]);
});

test.each(["estimate", "analyze", "review", "coach"])("%s says whether it used the network", async (call) => {
  const plain = await createEngine({ network: false, worker: false });
  const results = await Promise.all([engine, plain].map((each) => each[call](game, { playouts: 20 })));
  plain.dispose();
  expect(results.map(({ usedNetwork }) => usedNetwork)).toEqual([true, false]);
});

test.each([2, 3, { width: 19, height: 2 }, 13])(
  "every level makes a legal move on a board of %j",
  async (size) => {
    const start = Game.start({ size });
    for (const level of LEVELS)
      expect(start.refusal((await engine.move(start, { level, playouts: 8 })).point)).toBeUndefined();
  },
);

describe.each([true, false])("with worker: %s", (worker) => {
  test("an abort rejects with its reason, and the engine goes on to the next call", async () => {
    const own = await createEngine({ worker, network: false });
    const control = new AbortController();
    const { running } = await underWay((onProgress) =>
      own.move(game, { ...FOR_EVER, onProgress, signal: control.signal }),
    );
    control.abort("undo");
    await expect(running).rejects.toBe("undo");
    await expect(own.move(game, { signal: control.signal })).rejects.toBe("undo");
    // Pondering gets no time while another job runs, so this ends only if the aborted one has really stopped.
    await own.ponder(game, { playouts: 300 });
    own.dispose();
  });

  test("dispose rejects running and later calls, and ends pondering quietly", async () => {
    const own = await createEngine({ worker, network: false });
    const { running } = await underWay((onProgress) => own.estimate(game, { ...FOR_EVER, onProgress }));
    const pondering = own.ponder(game);
    own.dispose();
    await expect(running).rejects.toMatchObject({ code: "disposed" });
    await expect(own.move(game)).rejects.toMatchObject({ code: "disposed" });
    await expect(pondering).resolves.toBeUndefined();
  });
});

test("pondering gives way to an estimate, and ends with the next move", async () => {
  const { running } = await underWay((onProgress) => engine.ponder(game, { ...FOR_EVER, onProgress }));
  expect(Object.keys((await engine.estimate(game, { playouts: 20 })).ownership)).toHaveLength(81);
  await engine.move(game.play("C3"), { playouts: 20 });
  await expect(running).resolves.toBeUndefined();
});

test("progress rises toward 1, and an error in the callback ends the call with that error", async () => {
  const fractions = [];
  await engine.move(game, { playouts: 200, onProgress: ({ fraction }) => fractions.push(fraction) });
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(fractions.at(-1)).toBeGreaterThan(0.9);
  const onProgress = () => JSON.parse("{");
  await expect(engine.move(game, { ...FOR_EVER, onProgress })).rejects.toBeInstanceOf(SyntaxError);
});

test("Node waits for a running call, and exits after it, with dispose or without", async () => {
  const script = `
    import { createEngine } from "@hinoki-go/engine";
    const [disposed, forgotten] = [await createEngine({ network: false }), await createEngine({ network: false })];
    disposed.ponder("(;SZ[9])", { timeMs: 3600000 });
    console.log((await forgotten.move("(;SZ[9])", { playouts: 50 })).playouts);
    disposed.dispose();`;
  const flags = ["--import=tsx", "--conditions=@hinoki-go/source", "--input-type=module", "--eval", script];
  expect((await promisify(execFile)(process.execPath, flags, { env: {} })).stdout).toBe("50\n");
});
