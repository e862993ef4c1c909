// How often the engine names exactly the dead stones of finished games.
import { readFileSync } from "node:fs";
import { createEngine } from "@hinoki-go/engine";
import { gameFromSgf } from "@hinoki-go/rules/sgf";
import { dataPath } from "./real-games.js";

interface Label {
  dead: string[];
  /** Stones that may be called either. */
  either: string[];
  set: string;
}

/** The sets whose labels owe nothing to GNU Go or @sabaki/deadstones. */
const INDEPENDENT = ["ogs-autoscore", "ogs-estimator"];

const read = (name: string): Buffer => readFileSync(dataPath(`scoring/${name}`));
const labels = JSON.parse(read("expected.json").toString()) as Record<string, Label>;

const engine = await createEngine({ network: !process.argv.includes("--no-network") });
await engine.estimate("(;SZ[9])");
const outcomes: { isRight: boolean; set: string; seconds: number }[] = [];
for (const [name, { dead, either, set }] of Object.entries(labels)) {
  const game = gameFromSgf(read(name));
  const before = process.cpuUsage();
  const named = await engine.deadStones(game);
  const { user, system } = process.cpuUsage(before);
  const certain = (points: string[]): string =>
    String(points.filter((point) => !either.includes(point)).sort());
  outcomes.push({ isRight: certain(named) === certain(dead), set, seconds: (user + system) / 1e6 });
}
engine.dispose();

const tally = (list: typeof outcomes): string =>
  `${list.filter(({ isRight }) => isRight).length} of ${list.length}`;
console.log(`Independently labelled: ${tally(outcomes.filter(({ set }) => INDEPENDENT.includes(set)))}`);
console.log(
  `All: ${tally(outcomes)}; the slowest took ${Math.max(...outcomes.map(({ seconds }) => seconds)).toFixed(2)} s of CPU`,
);
