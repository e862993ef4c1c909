import type { Random } from "../src/board/index.js";
import { FEATURES } from "../src/solver/ordering/features.js";
import { HIDDEN, WEIGHT_SCALE, WEIGHT_ZERO } from "../src/solver/ordering/network.js";
import type { Example } from "./examples.js";

const EPOCHS = 6;
const RATE = 0.012;
/** The size of a proof counts this much in the loss, beside its result. */
const DEPTH_WEIGHT = 0.15;
/** In the units in which weights are stored. */
const MAX_WEIGHT = 44;
/** Trades the weights' download against reading: this takes the first from 7.6 to 3.3 kB, and adds 8% to the second. */
const COARSENESS = 0.9;

/** The rarer a feature, the less an error in its weights matters, so the fewer values they get to choose from. */
function coarsen(weight: number, usesPerExample: number): number {
  const step = 2 ** Math.min(4, Math.max(0, Math.round(Math.log2(COARSENESS / Math.sqrt(usesPerExample)))));
  const size = Math.floor(Math.round(Math.abs(weight) * WEIGHT_SCALE) / step + 0.4) * step;
  return Math.sign(weight) * Math.min(MAX_WEIGHT, size);
}

/** Fits the solver's network by stochastic gradient descent, and gives the source of its weights module. */
export function trainNetwork(examples: Example[], random: Random, log: (line: string) => void): string {
  const noise = (): number => (random.fraction() - 0.5) * 0.2;
  const embeddings = Float32Array.from({ length: FEATURES * HIDDEN }, noise);
  const heads = Float32Array.from({ length: 4 * (HIDDEN + 1) }, () => 4 * noise());
  const hidden = new Float32Array(HIDDEN);
  const uses = new Int32Array(FEATURES);
  for (const { features } of examples) for (const feature of features) uses[feature]!++;

  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    let right = 0;
    for (let step = 0; step < examples.length; step++) {
      const rate = RATE * (1 - (epoch + step / examples.length) / EPOCHS);
      const { features, attackerToPlay, dies, proofSize } =
        examples[Math.floor(random.fraction() * examples.length)]!;
      const head = attackerToPlay ? 2 * (HIDDEN + 1) : 0;
      let danger = heads[head]!;
      let depth = heads[head + 1]!;
      for (let unit = 0; unit < HIDDEN; unit++) {
        let sum = 0;
        for (let index = 0; index < features.length; index++)
          sum += embeddings[features[index]! * HIDDEN + unit]!;
        hidden[unit] = sum = Math.max(0, sum);
        danger += sum * heads[head + 2 + 2 * unit]!;
        depth += sum * heads[head + 3 + 2 * unit]!;
      }
      if (danger > 0 === dies) right++;
      const dangerStep = rate * (Number(dies) - 1 / (1 + Math.exp(-danger)));
      const depthStep = rate * DEPTH_WEIGHT * Math.max(-2, Math.min(2, Math.log(proofSize) - depth));
      heads[head]! += dangerStep;
      heads[head + 1]! += depthStep;
      for (let unit = 0; unit < HIDDEN; unit++) {
        if (!hidden[unit]) continue;
        const at = head + 2 + 2 * unit;
        const change = dangerStep * heads[at]! + depthStep * heads[at + 1]!;
        heads[at]! += 0.2 * dangerStep * hidden[unit]!;
        heads[at + 1]! += 0.2 * depthStep * hidden[unit]!;
        for (let index = 0; index < features.length; index++)
          embeddings[features[index]! * HIDDEN + unit]! += change;
      }
    }
    log(
      `Epoch ${epoch + 1}: ${((100 * right) / examples.length).toFixed(1)}% of ${examples.length} results foreseen`,
    );
  }

  const codes = Array.from(embeddings, (weight, index) =>
    String.fromCharCode(WEIGHT_ZERO + coarsen(weight, uses[Math.floor(index / HIDDEN)]! / examples.length)),
  );
  const isBias = (index: number): boolean => index % (2 * (HIDDEN + 1)) < 2;
  const scaled = Array.from(heads, (weight, index) =>
    (weight / (isBias(index) ? 1 : WEIGHT_SCALE)).toFixed(4),
  );
  return `// Written by \`npm run puzzles -- train\`. See network.ts for the layout.
export const EMBEDDINGS =
  ${JSON.stringify(codes.join(""))};

// prettier-ignore
export const HEADS = [${scaled.map(Number).join(", ")}];
`;
}
