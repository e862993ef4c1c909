// Prints the best moves at the end of an SGF record, as they sharpen.
import { readFileSync } from "node:fs";
import { createEngine } from "@hinoki-go/engine";

const engine = await createEngine({ workers: 2 });
const print = ({ candidates }) =>
  console.log(
    candidates
      .slice(0, 3)
      .map(({ point, score, visits }) => `${point} ${score.toFixed(1)} (${visits} visits)`)
      .join(", "),
  );
print(await engine.analyze(readFileSync(process.argv[2], "utf8"), { playouts: 1000, onProgress: print }));
engine.dispose();
