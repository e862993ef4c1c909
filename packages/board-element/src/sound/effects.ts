import type { SoundEffect } from "../context/contexts.js";
import { between, playBuffer, ring, silence, soften, toBuffer, type SoundStage } from "./stage.js";

type Samples = Float32Array<ArrayBuffer>;

/** Frequency, level and decay: first the thick board's knock, then the stone's own clack. */
const CLICK_MODES = [
  [290, 0.07, 0.02],
  [640, 0.1, 0.015],
  [1130, 0.12, 0.011],
  [1870, 0.11, 0.008],
  [2950, 0.09, 0.005],
  [4400, 0.06, 0.003],
  [6800, 0.04, 0.0015],
] as const;

const MAX_RATTLING_STONES = 9;

function stone(stage: SoundStage): Samples {
  const samples = silence(0.2);
  const [pitch, force] = [between(stage, 0.92, 1.09), between(stage, 0.7, 1)];
  // The stone lands on its edge, and its belly follows.
  const strikes = [
    [0, 1],
    [between(stage, 0.006, 0.02), between(stage, 0.1, 0.3)],
  ] as const;
  for (const [at, share] of strikes) {
    for (const [frequency, level, decay] of CLICK_MODES) {
      ring(
        samples,
        at,
        frequency * pitch * between(stage, 0.96, 1.04),
        level * force * share * between(stage, 0.7, 1.2),
        decay,
      );
    }
  }
  return samples;
}

/** Stones drop into the lid one after another, a moment after the move, and each bounces. */
function capture(stage: SoundStage, count: number): Samples {
  const stones = Math.min(Math.max(count, 1), MAX_RATTLING_STONES);
  const samples = silence(0.8 + stones * 0.1);
  for (let dropped = 0, at = 0.3; dropped < stones; dropped++, at += between(stage, 0.04, 0.1)) {
    const pitch = between(stage, 0.85, 1.2);
    for (let time = at, gap = between(stage, 0.05, 0.08), level = 0.07; level > 0.008; level *= 0.5) {
      ring(samples, time, 820 * pitch, level * 0.6, 0.012);
      for (const frequency of [2500, 3900, 6100]) ring(samples, time, frequency * pitch, level, 0.005);
      time += gap *= 0.7;
    }
  }
  return samples;
}

/** Three strokes on a small bell: plain to hear, and no alarm. */
function lowTime(): Samples {
  const samples = silence(1.6);
  [880, 880, 1175].forEach((frequency, stroke) => {
    ring(samples, stroke * 0.19, frequency, 0.15, 0.16);
    ring(samples, stroke * 0.19, frequency * 2.76, 0.04, 0.06);
  });
  return samples;
}

/** One stroke for each of a period's last seconds. The last five rise, so that the ear can tell how many are left. */
function countdown(_stage: SoundStage, seconds: number): Samples {
  const samples = silence(0.4);
  const frequency = 660 * 2 ** (Math.max(0, 6 - seconds) / 6);
  ring(samples, 0, frequency, 0.16, 0.05);
  ring(samples, 0, frequency * 2.76, 0.04, 0.02);
  return samples;
}

const EFFECTS = { stone, capture, "low-time": lowTime, countdown };

export function playEffect(stage: SoundStage, effect: SoundEffect, time: number, count = 1): void {
  playBuffer(stage, toBuffer(soften(EFFECTS[effect](stage, count), 0, 0.02)), time, 1.2);
}
