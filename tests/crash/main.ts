// `npm run test:crash -- [--kills 100] [--pairs 4] [--seed 1] [--brisk] [--outage SECONDS] [--small-disk FOLDER] [--sabotage NAME]…`
import { parseArgs } from "node:util";
import { crashRun, isClean, SABOTAGES } from "./run.js";

const { values } = parseArgs({
  options: {
    kills: { type: "string", default: "100" },
    pairs: { type: "string", default: "4" },
    seed: { type: "string", default: "1" },
    brisk: { type: "boolean" },
    outage: { type: "string", default: "0" },
    "small-disk": { type: "string" },
    sabotage: { type: "string", multiple: true, default: [] },
  },
});
const [kills, pairs, seed, outage] = [values.kills, values.pairs, values.seed, values.outage].map(Number);
if (![kills, pairs - 1, seed, outage].every((value) => Number.isInteger(value) && value >= 0)) {
  console.error("--kills, --pairs, --seed and --outage take whole numbers.");
  process.exit(2);
}
if (!values.sabotage.every((name) => SABOTAGES.some((each) => each === name))) {
  console.error(`--sabotage takes one of ${SABOTAGES.join(", ")}.`);
  process.exit(2);
}

const found = await crashRun({
  ...{ kills, pairs, seed, outage },
  slow: !values.brisk,
  smallDisk: values["small-disk"],
  sabotage: SABOTAGES.filter((name) => values.sabotage.includes(name)),
  lock: true,
  progress: console.log,
});
console.log(`${isClean(found) ? "PASSED" : "FAILED"} after ${kills} kills:`, found);
process.exit(isClean(found) ? 0 : 1);
