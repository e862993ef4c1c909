import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { Random } from "../src/board/index.js";
import { unsettle } from "./alter.js";
import { mineCaptures, publishCaptures } from "./capture/collect.js";
import { examplesFrom, loosen } from "./examples.js";
import { publish } from "./publish.js";
import { problemOf, readSketch } from "./sketch.js";
import { THEMES } from "../src/solver/themes.js";
import { trainNetwork } from "./train.js";
import { addGroups, multiply, search, shuffledGroups } from "./workshop.js";

const HELP = `Usage: npm run puzzles -- STAGE [OPTIONS]

  mine FILE.sgf.gz [--count 5000]        Collects enclosed groups from so many games, one record to a line.
  search [--seed 1] [--seconds 60] [--effort 4000]
                                         Turns groups into proven puzzles, from where this seed left off.
  vary THEME [--seed 1] [--seconds 60] [--effort 4000]
                                         Looks for more puzzles near those of a rare theme, such as "under the stones".
  captures [--seed 1] [--seconds 60]     Draws fights at random, and keeps those that are capturing puzzles.
  preview [--level N] [--count 150]      Chooses puzzles to bring each level up to that count, and draws them.
                                         The capturing puzzles are level 0, which has to be named.
  publish [--level N] [--count 150]      The same, and appends them to the collection.
  train [--seed 1] [--count 5000]        Fits the solver's move ordering to its proofs of so many groups.`;

const LEVELS = fileURLToPath(new URL("../src/puzzles/levels/", import.meta.url));
const WEIGHTS = fileURLToPath(new URL("../src/solver/ordering/weights.ts", import.meta.url));
const TRAINING_EFFORT = 600;

const text = { type: "string" } as const;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: text, seconds: text, effort: text, count: text, level: text },
});

function option(name: keyof typeof values, standard: number): number {
  const value = Number(values[name] ?? standard);
  if (Number.isInteger(value) && value > 0) return value;
  throw new RangeError(`--${name} must be a whole number above 0, not "${values[name]}".`);
}

function train(seed: number, count: number): void {
  const random = new Random(seed);
  const examples = shuffledGroups(seed)
    .slice(0, count)
    .flatMap((group) => {
      const sketch = unsettle(readSketch(group), 5, random);
      // Two in three get a loose wall.
      const isLoose = random.below(3) > 0;
      const problem = sketch && (isLoose ? loosen(sketch, random) : problemOf(sketch));
      return problem ? examplesFrom(problem, (isLoose ? 2 : 1) * TRAINING_EFFORT, random) : [];
    });
  writeFileSync(WEIGHTS, trainNetwork(examples, random, console.log));
}

const [stage, subject] = positionals;
const theme = THEMES.find((each) => each === subject);
if (stage === "mine" && subject) console.log(`${addGroups(subject, option("count", 5000))} groups`);
else if (stage === "search")
  search(option("seed", 1), option("seconds", 60), option("effort", 4000), console.log);
else if (stage === "vary" && theme)
  console.log(`${multiply(theme, option("seed", 1), option("seconds", 60), option("effort", 4000))} found`);
else if (stage === "captures") await mineCaptures(option("seed", 1), option("seconds", 60), console.log);
else if ((stage === "preview" || stage === "publish") && values.level === "0")
  publishCaptures(option("count", 250), stage === "publish" ? `${LEVELS}level-0.ts` : undefined, console.log);
else if (stage === "preview" || stage === "publish")
  publish(
    LEVELS,
    values.level ? [option("level", 1)] : [1, 5, 2, 4, 3],
    option("count", 150),
    stage === "publish",
    console.log,
  );
else if (stage === "train") train(option("seed", 1), option("count", 5000));
else {
  console.error(HELP);
  process.exitCode = 2;
}
