// npm run bench -- solver [--peer FOLDER-OF-tsumego.js] [--only PATTERN] [--seconds 10] [--unmarked]
// Times are processor time, so that a busy machine changes little.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { Game, Position, type Color } from "@hinoki-go/rules";
import { poseProblem } from "../packages/engine/src/api/problem.js";
import type { Solution } from "../packages/engine/src/solver/solution.js";
import { solveProblem } from "../packages/engine/src/solver/timed/solve.js";
import { dataPath } from "./real-games.js";

interface Expected {
  toPlay: string;
  goal: "kill" | "live";
  target: string;
  correctFirstMoves: string[];
  result: "unconditional" | "ko" | null;
  enclosed: boolean;
}

interface Peer {
  Solver: new (sgf: string) => { g_solve(color: number, options: object): Iterator<unknown, number> };
}

const FOLDER = dataPath("tsumego");
const text = { type: "string" } as const;
const { values } = parseArgs({
  options: { peer: text, only: text, seconds: text, unmarked: { type: "boolean" } },
});
const limit = Number(values.seconds ?? 10) * 1000;
const peer = values.peer ? (createRequire(import.meta.url)(resolve(values.peer)) as Peer) : undefined;

const now = (): number => process.cpuUsage().user / 1000;

/** The set-up alone: no mark, no comment and no move of the answer. */
function stonesOf(sgf: string): string {
  return `(;${sgf.match(/\b(SZ|AB|AW)(\s*\[[^\]]*\])+/g)!.join("")})`;
}

function solveOurs(sgf: string, toPlay: Color, target: string): { solution: Solution; time: number } {
  const began = now();
  const { diagram, targets } = values.unmarked
    ? poseProblem(stonesOf(sgf), {})
    : poseProblem(sgf, { target });
  const game = Game.start({ setup: Position.fromDiagram(diagram), toPlay });
  const work = solveProblem(game, targets, () => (now() - began) / limit);
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return { solution: step.value, time: now() - began };
  }
}

/** The peer finds the result and one move: outright if it can, else by ko. We also try every other first move. */
function timePeer({ Solver }: Peer, sgf: string, toPlay: Color): number | undefined {
  const began = now();
  const color = toPlay === "black" ? 1 : -1;
  const solver = new Solver(sgf);
  for (const km of [-color, color]) {
    const work = solver.g_solve(color, { km, time: 20 });
    let step = work.next();
    for (; !step.done; step = work.next()) if (now() - began > limit) return undefined;
    if (step.value * color > 0) break;
  }
  return now() - began;
}

const expected = JSON.parse(readFileSync(`${FOLDER}/expected.json`, "utf8")) as Record<string, Expected>;
const rows = Object.entries(expected)
  .filter(([name]) => name.match(values.only ?? ""))
  .map(([name, { goal, target, correctFirstMoves, result, enclosed, ...rest }]) => {
    const sgf = readFileSync(`${FOLDER}/${name}`, "utf8");
    const toPlay = /^b/i.test(rest.toPlay) ? "black" : "white";
    const { solution, time } = solveOurs(sgf, toPlay, target);
    const wanted = result === "ko" ? "ko" : goal === "kill" ? "dies" : "lives";
    const agrees = solution.result === wanted && solution.goal === goal;
    const listed = solution.moves.some((move) => correctFirstMoves.includes(move));
    const first = correctFirstMoves.includes(solution.moves[0] ?? "");
    if (!agrees || !first || !solution.complete) {
      const ours = `${solution.result} by ${solution.moves.join(" ") || "no move"}${solution.complete ? "" : ", unfinished"}`;
      console.log(
        `${name}: ${ours} (${solution.region.length} points, ${time.toFixed(0)} ms); the file has ${result ?? "no result"}, ${correctFirstMoves}`,
      );
    }
    const peerTime = peer && enclosed ? timePeer(peer, sgf, toPlay) : undefined;
    return {
      enclosed,
      known: result !== null,
      solved: solution.complete,
      agrees,
      listed,
      first,
      time,
      peerTime,
    };
  });

type Row = (typeof rows)[number];
const share = (of: Row[], key: keyof Row): string => `${of.filter((row) => row[key]).length} of ${of.length}`;
const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);
const enclosed = rows.filter((row) => row.enclosed);
const loose = rows.filter((row) => !row.enclosed);
const both = enclosed.filter(({ solved, peerTime }) => solved && peerTime !== undefined);
if (enclosed.length) {
  console.log(
    `Enclosed: ${share(enclosed, "solved")} solved, the slowest in ${Math.max(...enclosed.map(({ time }) => time)).toFixed(0)} ms`,
  );
  console.log(
    `Known results that agree: ${share(
      enclosed.filter((row) => row.known),
      "agrees",
    )}`,
  );
}
if (both.length) {
  const [ours, theirs] = [sum(both.map(({ time }) => time)), sum(both.map(({ peerTime }) => peerTime!))];
  console.log(
    `The ${both.length} that both solve: ${ours.toFixed(0)} ms beside ${theirs.toFixed(0)} ms, ${(theirs / ours).toFixed(1)}× as fast`,
  );
}
if (loose.length) {
  console.log(
    `Loose walls: a listed move on ${share(loose, "listed")}, as our first choice on ${share(loose, "first")}`,
  );
  console.log(`They took ${(sum(loose.map(({ time }) => time)) / 1000).toFixed(1)} s in all`);
}
