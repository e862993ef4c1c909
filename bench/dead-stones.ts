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
/** A few close cases go either way with the playouts. */
const SEEDS = [1, 2, 3, 4, 5];

const read = (name: string): Buffer => readFileSync(dataPath(`scoring/${name}`));
const labels = JSON.parse(read("expected.json").toString()) as Record<string, Label>;

const games = new Map(Object.keys(labels).map((name) => [name, gameFromSgf(read(name))]));

const engine = await createEngine({ network: !process.argv.includes("--no-network") });
await engine.estimate("(;SZ[9])");

interface Outcome {
  isRight: boolean;
  set: string;
  seconds: number;
}

async function judge(name: string, { dead, either, set }: Label, seed: number): Promise<Outcome> {
  const before = process.cpuUsage();
  const named = await engine.deadStones(games.get(name)!, { seed });
  const { user, system } = process.cpuUsage(before);
  const certain = (points: string[]): string =>
    String(points.filter((point) => !either.includes(point)).sort());
  return { isRight: certain(named) === certain(dead), set, seconds: (user + system) / 1e6 };
}

const tally = (list: Outcome[]): string =>
  `${list.filter(({ isRight }) => isRight).length} of ${list.length}`;

for (const seed of SEEDS) {
  const outcomes: Outcome[] = [];
  for (const [name, label] of Object.entries(labels)) outcomes.push(await judge(name, label, seed));
  const independent = outcomes.filter(({ set }) => INDEPENDENT.includes(set));
  const slowest = Math.max(...outcomes.map(({ seconds }) => seconds));
  console.log(
    `Seed ${seed}: independently labelled ${tally(independent)}, all ${tally(outcomes)}; the slowest took ${slowest.toFixed(2)} s of CPU`,
  );
}
engine.dispose();
