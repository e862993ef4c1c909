// Simulated players of fixed skill train as on the site. Each puzzle is really harder or easier than its level says, by a
// normal error, and the site has not adjusted it yet.
import { parseArgs } from "node:util";
import { train } from "../site/src/client/training/testing/simulated-player.js";
import { seededDice } from "./arena/dice.js";

const { values } = parseArgs({
  options: { players: { type: "string", default: "20" }, misjudged: { type: "string", default: "200" } },
});
const SKILLS = [400, 700, 1000, 1300, 1600, 1900, 2200];
const AFTER = [10, 20, 40];

const random = seededDice("puzzle rating");
const normal = (): number => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
const offsets = new Map<string, number>();
function misjudged(id: string): number {
  if (!offsets.has(id)) offsets.set(id, normal() * Number(values.misjudged));
  return offsets.get(id)!;
}

function report(name: string, errors: number[][]): void {
  const rootMeanSquare = (count: number): number =>
    Math.sqrt(errors.reduce((sum, run) => sum + run[count - 1] ** 2, 0) / errors.length);
  const within = errors.filter((run) => Math.abs(run.at(-1)!) <= 150).length / errors.length;
  const cells = [
    name,
    ...AFTER.map((count) => rootMeanSquare(count).toFixed(0)),
    `${(100 * within).toFixed(0)}%`,
  ];
  console.log(cells.map((cell) => cell.padStart(10)).join(""));
}

console.log(`The error of the rating (root mean square), and how many end within 150.`);
console.log(
  ["skill", ...AFTER.map((count) => `after ${count}`), "within"].map((cell) => cell.padStart(10)).join(""),
);
const all = SKILLS.flatMap((skill) => {
  const errors = Array.from({ length: Number(values.players) }, () =>
    train({ skill, misjudged, random }, AFTER.at(-1)!).map((rating) => rating - skill),
  );
  report(`${skill}`, errors);
  return errors;
});
report("all", all);
