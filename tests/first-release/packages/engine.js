// Written against the first release, from its docs. Add to it; change nothing that it expects.
// A stronger engine may choose other moves, so it asks only what every sound one answers alike.
import assert from "node:assert/strict";
import { createEngine, EngineError, LEVELS } from "@hinoki-go/engine";
import { frame, likelyTargets, Solver } from "@hinoki-go/engine/solver";
import { Game, Position } from "@hinoki-go/rules";
import { gameFromSgf } from "@hinoki-go/rules/sgf";

const { PROBLEM, GAME } = process.env;
const is = assert.deepEqual;
const pick = (object, ...keys) => keys.map((key) => object[key]);
const engine = await createEngine();
is([...LEVELS], ["beginner", "easy", "medium", "strong"]);

const game = Game.start({ size: 9 }).play("E5");
const move = await engine.move(game, { level: "strong", timeMs: 200 });
is([game.refusal(move.point), move.usedNetwork, typeof move.score], [undefined, true, "number"]);
assert.ok(move.winRate > 0 && move.winRate < 1 && move.playouts > 0);
const repeatable = { level: "easy", playouts: 100, seed: 7, captureDead: false, resign: false };
is(await engine.move("(;SZ[9]KM[7.5];B[ee])", repeatable), await engine.move(game, repeatable));

// Figures are Black's, whoever is to play.
const setup = Position.fromDiagram(`
  . . X . . X O . .
  . . X . . X O . .
  X X X X X X O O O
  . . X . . X O . .
  . O X . . X O . .
  X X X X X X O O O
  . . X . . X O . .
  . . X . . X O . .
  . . X . . X O . .`);
const finished = Game.start({ setup }).play("pass");
const { winRate, score, ownership } = await engine.estimate(finished, { playouts: 300, seed: 1 });
assert.ok(winRate > 0.8 && winRate <= 1 && score > 5 && ownership.F5 > 0.5 && ownership.J5 < -0.5);
is(Object.keys(ownership).length, 81);
const dead = await engine.deadStones(finished);
is([dead, finished.score(dead).margin], [["B5"], 19.5]);

const solution = await engine.solve(PROBLEM, { timeMs: 100_000 });
is(pick(solution, "result", "moves", "complete", "target", "toPlay", "goal"), [
  "dies",
  ["B9"],
  true,
  "B8",
  "black",
  "kill",
]);
const problem = gameFromSgf(PROBLEM);
const [target] = likelyTargets(problem.position);
const work = new Solver(frame(problem.position, target).problems[0]).fate(problem.play("pass"));
let step;
while (!(step = work.next()).done);
is(step.value, "lives");

const fractions = [];
const review = await engine.review(GAME, {
  playouts: 3000,
  seed: 1,
  onProgress: ({ fraction }) => fractions.push(fraction),
});
is([review.winRate.length, review.score.length], [7, 7]);
assert.ok(review.winRate[6] < 0.2 && review.score[6] < 0 && review.scoreMistakes.length > 0);
assert.ok(fractions.every((fraction) => fraction >= 0 && fraction <= 1));
const [worst] = review.mistakes;
is(pick(worst, "move", "color", "played"), [1, "black", "A9"]);
assert.ok(worst.cost > 0 && worst.cost <= 1 && worst.points > 0 && worst.continuation[0] === worst.better);

const failsWith = (code, call) =>
  assert.rejects(call, (error) => error instanceof EngineError && error.code === code);
await failsWith("size", engine.move("(;SZ[21])"));
await failsWith("komi", engine.move("(;KM[some])"));
await failsWith("record", engine.move("no record"));
await failsWith("option", engine.move(game, { level: "divine" }));
await assert.rejects(
  engine.move(game, { signal: AbortSignal.abort("enough") }),
  (reason) => reason === "enough",
);
const pondering = engine.ponder(game);
engine.dispose();
is(await pondering, undefined);
await failsWith("disposed", engine.move(game));

// An idle engine lets Node exit, although it is not disposed of.
const plain = await createEngine({ network: false, worker: false, seed: 1 });
is((await plain.move(game, { playouts: 20 })).usedNetwork, false);

console.log("as promised");
