// `npm run test:crash -- [--kills 100] [--pairs 6] [--seed 1] [--outage SECONDS] [--small-disk FOLDER] [--sabotage]`
// `npm run test:crash -- --study [--kills 100] [--seed 1] [--sabotage]`
import { parseArgs } from "node:util";
import { crashRun, isClean } from "./run.js";
import { isStudyClean, studyCrashRun } from "./study-run.js";

const { values } = parseArgs({
  options: {
    kills: { type: "string", default: "100" },
    pairs: { type: "string", default: "6" },
    seed: { type: "string", default: "1" },
    outage: { type: "string", default: "0" },
    "small-disk": { type: "string" },
    study: { type: "boolean" },
    sabotage: { type: "boolean" },
  },
});
const [kills, pairs, seed, outage] = [values.kills, values.pairs, values.seed, values.outage].map(Number);
if (![kills, pairs - 1, seed, outage].every((value) => Number.isInteger(value) && value >= 0)) {
  console.error("--kills, --pairs, --seed and --outage take whole numbers.");
  process.exit(2);
}

const { sabotage, "small-disk": smallDisk } = values;
if (values.study) {
  const found = await studyCrashRun({ kills, seed, sabotage, progress: console.log });
  console.log(
    `${isStudyClean(found) ? "PASSED" : "FAILED"}: ${kills} kills, ${found.acknowledged} acknowledged edits, ` +
      `${found.lost} lost, ${found.refused} refused, ${found.differing} records differ`,
  );
  process.exit(isStudyClean(found) ? 0 : 1);
}

const found = await crashRun({
  kills,
  pairs,
  seed,
  outage,
  smallDisk,
  sabotage,
  lock: true,
  progress: console.log,
});
console.log(
  `${isClean(found) ? "PASSED" : "FAILED"}: ${kills} kills, ${found.games} games (${found.counted} counted), ` +
    `${found.moves} acknowledged moves, ${found.lostMoves} lost, ${found.miscounted} results miscounted, ` +
    `Taler changed by ${found.talerChange}, ${found.chargedOutages} outages charged`,
);
process.exit(isClean(found) ? 0 : 1);
