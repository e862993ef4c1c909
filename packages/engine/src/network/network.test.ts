import { describe, expect, onTestFinished, test, vi } from "vitest";
import fc from "fast-check";
import { carelessMove } from "../../training/positions/careless-play.js";
import { finalBoard, readTranscript } from "../../training/positions/records.js";
import { BLACK, Board, cellAt, columnOf, Random, rowOf } from "../board/index.js";
import { Features } from "./features.js";
import { loadNetwork } from "./index.js";
import trainerOutputs from "./testing/trainer-outputs.json" with { type: "json" };

const network = await loadNetwork();
const largestGap = (a, b) => Math.max(...a.map((value, i) => Math.abs(value - b[i])));
const playCarelessly = (board, moves, seed) => {
  const random = new Random(seed);
  return Array.from({ length: moves }, () => {
    board.play(carelessMove(board, random));
    return board.recentMove(0);
  });
};

// The room is for the 16-bit arithmetic. After a change of weights, training/fixture.py renews the outputs.
describe.each(trainerOutputs)("position %# of the fixture", (expected) => {
  test("is judged as the trainer judges it", () => {
    const board = finalBoard(readTranscript(expected.record));
    const { policy, pass, ownership, winRate, score } = network.evaluate(board, expected.komi);
    const thousandths = (byCell) => [...board.cells].map((cell) => byCell[cell] * 1000);
    expect(largestGap([...thousandths(policy), pass * 1000], expected.policyThousandths)).toBeLessThan(5);
    expect(largestGap(thousandths(ownership), expected.ownershipThousandths)).toBeLessThan(10);
    expect(Math.abs(winRate - expected.winRate)).toBeLessThan(0.005);
    expect(Math.abs(score - expected.score)).toBeLessThan(0.15);
  });
});

const side = fc.integer({ min: 2, max: 19 });

test("any board gets a policy over its legal moves, and figures within their ranges", () => {
  const komi = fc.integer({ min: -400, max: 400 });
  fc.assert(
    fc.property(side, side, fc.nat(400), komi, (width, height, moves, komi) => {
      const board = new Board(width, height);
      playCarelessly(board, moves, moves);
      const { policy, pass, ownership, winRate, score } = network.evaluate(board, komi);
      expect(policy.reduce((sum, share) => sum + share, pass)).toBeCloseTo(1, 4);
      expect(policy.every((share, cell) => share === 0 || board.isLegal(cell))).toBe(true);
      expect([...ownership, 2 * winRate - 1].every((value) => Math.abs(value) <= 1)).toBe(true);
      expect(Math.abs(score + (board.toPlay === BLACK ? komi : -komi))).toBeLessThanOrEqual(width * height);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("a turned or mirrored board is judged alike, whatever was judged before", () => {
  fc.assert(
    fc.property(side, side, fc.nat(7), (width, height, symmetry) => {
      const turn = (cell) => {
        const x = symmetry & 1 ? width - 1 - columnOf(cell) : columnOf(cell);
        const y = symmetry & 2 ? height - 1 - rowOf(cell) : rowOf(cell);
        return cell && (symmetry & 4 ? cellAt(y, x) : cellAt(x, y));
      };
      const board = new Board(width, height);
      const turned = symmetry & 4 ? new Board(height, width) : new Board(width, height);
      for (const cell of playCarelessly(board, (width * height) >> 2, 1)) turned.play(turn(cell));
      // A long ladder may be cut short in one direction only.
      const [planes, turnedPlanes] = [board, turned].map((each) => new Features().read(each).sidePlanes);
      fc.pre(board.cells.every((cell) => planes[cell] === turnedPlanes[turn(cell)]));
      const direct = network.evaluate(turned, 7).ownership.slice();
      network.evaluate(new Board(19), 7);
      const { ownership } = network.evaluate(board, 7);
      const cells = [...board.cells];
      expect(
        largestGap(
          cells.map((cell) => ownership[cell]),
          cells.map((cell) => direct[turn(cell)]),
        ),
      ).toBeLessThan(0.01);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test("there is no network where WebAssembly is missing", async () => {
  vi.stubGlobal("WebAssembly", undefined);
  onTestFinished(() => vi.unstubAllGlobals());
  expect(await loadNetwork()).toBeUndefined();
});

test("there is no network where compiling is forbidden", async () => {
  const spy = vi.spyOn(WebAssembly, "instantiate").mockRejectedValue(new WebAssembly.CompileError("refused"));
  onTestFinished(() => spy.mockRestore());
  expect(await loadNetwork()).toBeUndefined();
});
