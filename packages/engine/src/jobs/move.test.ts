import { Game } from "@hinoki-go/rules";
import { afterAll, describe, expect, test, vi } from "vitest";
import { Board, Random } from "../board/index.js";
import { createEngine, LEVELS } from "../index.js";
import { cellNamed, gameFromDiagram, playAll } from "../testing/diagram.js";
import { FINISHED, SEKI, WITH_DEAD_STONES } from "../testing/positions.js";
import { Budget } from "./budget.js";
import { limitsOf, playerOf, playoutsPerLeafOf } from "./levels.js";
import { drawIdeas } from "./temperament.js";

describe.each([
  ["with the network", await createEngine(), 200],
  ["without it", await createEngine({ network: false }), 1500],
])("%s, the engine", (_, engine, playouts) => {
  afterAll(() => engine.dispose());
  const move = (game, options = {}) => engine.move(game, { seed: 1, playouts, ...options });
  const afterPass = (diagram, options) => gameFromDiagram(diagram, options).play("pass");

  test.each([...LEVELS, "25k", "5k", "1d"])(
    "passes back in a finished game, and gives its lead (%s)",
    async (level) => {
      const { point, reason, score } = await move(
        afterPass(WITH_DEAD_STONES, { toPlay: "white", komi: 2.5 }),
        {
          [LEVELS.includes(level) ? "level" : "rank"]: level,
        },
      );
      expect([point, reason.code, reason.lead]).toEqual(["pass", "ahead", score]);
      expect(Math.abs(score - 6.5)).toBeLessThan(3);
    },
  );

  test("passes first rather than fill its own territory, and counts a close loss", async () => {
    const { point, reason, winRate } = await move(gameFromDiagram(FINISHED, { toPlay: "white", komi: 5.5 }));
    expect([point, reason.code]).toEqual(["pass", "behind"]);
    expect(reason.winRate).toBeCloseTo(1 - winRate);
  });

  test("does not break a seki", async () => {
    for (const toPlay of ["black", "white"]) {
      expect((await move(gameFromDiagram(SEKI, { toPlay }), { resign: false })).point).toBe("pass");
    }
  });

  test("does not pass back while a border is open, or the board is empty", async () => {
    const open = afterPass(FINISHED.replace(". . . . X O . . .", ". . . . . O . . ."), { toPlay: "white" });
    expect(["E9", "D9"]).toContain((await move(open)).point);
    expect((await move(Game.start({ size: 9 }).play("pass"))).point).not.toBe("pass");
  });

  test("captures dead stones before it passes, if the count will be strict", async () => {
    let game = afterPass(WITH_DEAD_STONES, { toPlay: "white", komi: 2.5 });
    for (let point; (point = (await move(game, { captureDead: true })).point) !== "pass";) {
      game = game.play(point).play("pass");
    }
    expect(game.position.at("B4")).not.toBe("white");
    expect(game.moveNumber).toBeLessThan(10);
  });

  test("resigns a hopeless game, unless told not to, but not at the start of a handicap game", async () => {
    const open = FINISHED.replace(". . . . X O . . .", ". . . . . O . . .");
    const lost = gameFromDiagram(open, { toPlay: "white", komi: -25.5 });
    expect(await move(lost)).toMatchObject({ point: "resign", reason: { code: "hopeless" } });
    expect((await move(lost, { resign: false })).point).not.toBe("resign");
    expect((await move(Game.start({ size: 9, handicap: 5 }))).point).toMatch(/^[B-H][2-8]$/);
  });

  test("answers an invasion of a board that it owns by its handicap", async () => {
    const game = playAll(Game.start({ size: 9, handicap: 5 }), "F7 G6 D7 C6 G4 F4 B2 B3 D3 C2 C4");
    expect((await move(game)).point).not.toBe("pass");
  });

  test.each([-40.5, 7.5, 60.5])(
    "takes the cutting stones, however the game stands (komi %f)",
    async (komi) => {
      const game = gameFromDiagram(
        `. . . . . . . . .
       . . X X X O . . .
       . X O O O X O . .
       . X O O O X O . .
       . X O O . X O . .
       . X X X X O O . .
       . . . X O O . . .
       . . . X O . . . .
       . . . . . . . . .`,
        { komi },
      );
      expect((await move(game, { resign: false })).point).toBe("E5");
    },
  );
});

test("Strong thinks for 3, 5 and 8 seconds, and for 2,000 playouts however slow the device", () => {
  const limits = [9, 13, 19].map((size) => limitsOf("strong", new Board(size), {}));
  expect(limits.map(({ timeMs }) => timeMs)).toEqual([3000, 5000, 8000]);
  const late = new Budget({ ...limits[2], timeMs: Number.MIN_VALUE });
  late.playouts = 1999;
  expect(late.spent).toBeLessThan(0.85);
});

test("the lower levels play 2,000 playouts too, from only a hundred or so positions", async () => {
  const engine = await createEngine();
  const { playouts } = await engine.move(Game.start({ size: 9 }), { level: "beginner" });
  engine.dispose();
  expect(playouts).toBe(2000);
  const budget = new Budget({ playouts });
  expect(LEVELS.map((level) => playoutsPerLeafOf(level, new Board(19), budget))).toEqual([20, 20, 13, 2]);
});

test("Strong reads as many positions as its playouts allow in its time, on a fast and a slow device", () => {
  const think = (leafMs) => {
    let [now, leaves] = [0, 0];
    const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
    const board = new Board(19);
    const budget = new Budget(limitsOf("strong", board, {}));
    for (; budget.spent < 1; leaves++) {
      const playouts = playoutsPerLeafOf("strong", board, budget);
      budget.playouts += playouts;
      now += leafMs * (1 + playouts / 12);
    }
    clock.mockRestore();
    return { seconds: Math.round(now / 1000), playouts: budget.playouts, leaves };
  };
  const [fast, slow] = [2, 15].map(think);
  expect(fast).toMatchObject({ seconds: 8, leaves: fast.playouts });
  expect(slow.seconds).toBe(8);
  expect(slow.playouts).toBeGreaterThanOrEqual(2400);
});

test("the lower the level, the more often an odd move near the last one comes to mind first", () => {
  const board = new Board(9);
  board.play(cellNamed(board, "C3"));
  const candidates = [
    { cell: cellNamed(board, "G7"), appeal: 0.98 },
    { cell: cellNamed(board, "C2"), appeal: 0.02 },
  ];
  const random = new Random(1);
  const [beginner, easy, medium] = LEVELS.slice(0, 3).map((level) => {
    const { temperament } = playerOf(level);
    const firsts = Array.from({ length: 500 }, () => drawIdeas(candidates, board, temperament, random)[0]);
    return firsts.filter((cell) => cell === candidates[1].cell).length;
  });
  expect(beginner).toBeGreaterThan(easy);
  expect(easy).toBeGreaterThan(medium);
});
