// Each position is judged on its own, so the curves twitch where nothing happens. But a move cannot gain, and a
// natural one seldom loses much. The steady curve stays near the judgements while it keeps such steps small: least
// squares, in which each step is as stiff as it is unlikely.
import type { Curves } from "./types.js";

export interface Step {
  /** 1 for a move of Black's, -1 for one of White's. */
  sign: number;
  /** How likely the move seemed before any reading, from 0 to 1. */
  prior: number;
  isSetUp?: boolean;
}

// In points on 19×19.
/** How far a judgement is off, beside its neighbors. */
const NOISE = 1;
/** What a move usually loses: the likeliest one, and more for each factor of e by which it is less likely. */
const USUAL_LOSS = { least: 0.4, perSurprise: 0.2 };
/** What the whole chance of winning counts for. */
const CHANCE_POINTS = 10;
/** A step that stays large is believed more with each pass, by this share of its size. */
const BELIEF = { loss: 1, gain: 0.1 };
/** Beyond the first, so many sides of lead double the noise and the usual loss: a large lead is hard to count. */
const DOUBLING_SIDES = 3;
const PASSES = 3;
const LEAST_PRIOR = 0.001;

/** The values nearest to `seen` if each step between two is a spring of that stiffness: a tridiagonal system. */
function relaxed(seen: readonly number[], stiffness: readonly number[]): number[] {
  const [values, carried] = [[...seen], [...seen]];
  for (let at = 0; at < seen.length; at++) {
    const [left, right] = [stiffness[at - 1] ?? 0, stiffness[at] ?? 0];
    const pivot = 1 + right + left * (1 - (carried[at - 1] ?? 0));
    carried[at] = right / pivot;
    values[at] = (seen[at] + left * (values[at - 1] ?? 0)) / pivot;
  }
  for (let at = seen.length - 2; at >= 0; at--) values[at] += carried[at] * values[at + 1];
  return values;
}

function stiffnessOf({ prior, isSetUp }: Step, loss: number): number {
  const usual =
    USUAL_LOSS.least - (loss > 0 ? USUAL_LOSS.perSurprise * Math.log(Math.max(prior, LEAST_PRIOR)) : 0);
  return isSetUp ? 0 : NOISE ** 2 / (usual ** 2 + (loss * (loss > 0 ? BELIEF.loss : BELIEF.gain)) ** 2);
}

/** `side` is the board's, in lines. */
export function steadied(seen: Curves, steps: readonly Step[], side: number): Curves {
  let curves = seen;
  for (let pass = 0; pass < PASSES; pass++) {
    const { winRate, score } = curves;
    const stiffness = steps.slice(0, score.length - 1).map((step, at) => {
      const unit = (side + Math.max(0, Math.abs(score[at]) - side) / DOUBLING_SIDES) / 19;
      const drop = (score[at] - score[at + 1]) / unit + CHANCE_POINTS * (winRate[at] - winRate[at + 1]);
      return stiffnessOf(step, step.sign * drop);
    });
    const chances = relaxed(seen.winRate, stiffness).map((chance) => Math.min(1, Math.max(0, chance)));
    curves = { winRate: chances, score: relaxed(seen.score, stiffness) };
  }
  return curves;
}
