import type { Background } from "./names.js";
import {
  between,
  playBuffer,
  RATE,
  ring,
  silence,
  soften,
  toBuffer,
  type SoundStage,
  type Track,
} from "./stage.js";

// Both are computed anew, a second at a time, so there is no loop to hear. Neighbouring seconds overlap and
// fade into each other with equal power.
const OVERLAP = 0.3;

/** Noise without what is above `cutoff` or below about 90 Hz. */
function hush({ random }: SoundStage, cutoff: number, level: number): Float32Array<ArrayBuffer> {
  const samples = silence(1 + OVERLAP);
  const share = 1 - Math.exp((-2 * Math.PI * cutoff) / RATE);
  for (let index = 0, once = 0, twice = 0, rumble = 0; index < samples.length; index++) {
    once += (random() - 0.5 - once) * share;
    twice += (once - twice) * 0.45;
    rumble += (twice - rumble) * 0.018;
    samples[index] = (twice - rumble) * level;
  }
  return samples;
}

function wander(stage: SoundStage, value: number, step: number): number {
  return Math.max(0.6, Math.min(1.2, value + between(stage, -step, step)));
}

const rain: Track = function* (stage, start) {
  for (let time = start, strength = 0.9; ; time++, strength = wander(stage, strength, 0.07)) {
    const channels = [0, 1].map(() => {
      const samples = hush(stage, 900 * strength, 0.15 * strength);
      // Many small drops on the shingles, and a few heavy ones.
      for (let drop = 0; drop < 170 * strength; drop++) {
        const [at, weight] = [between(stage, 0, 1 + OVERLAP), stage.random() ** 5];
        ring(samples, at, between(stage, 1200, 5200), 0.007 + 0.05 * weight, between(stage, 0.0005, 0.0016));
        ring(samples, at, between(stage, 240, 760), 0.045 * weight, between(stage, 0.003, 0.008));
      }
      // Now and then one falls from the eaves into a puddle.
      if (stage.random() < 0.35)
        ring(samples, between(stage, 0.2, 1), between(stage, 700, 1500), 0.025, 0.022);
      return soften(samples, OVERLAP, OVERLAP);
    });
    playBuffer(stage, toBuffer(...channels), time);
    yield time + 1;
  }
};

/** A few strokes of the wings, each of which falls a little in pitch. */
function chirp(pitch: number, strokes: number): AudioBuffer {
  const samples = silence(strokes * 0.034);
  for (let index = 0, angle = 0; index < samples.length; index++) {
    const stroke = ((index / RATE / 0.034) % 1) / 0.7;
    angle += (2 * Math.PI * pitch * (1.02 - 0.04 * stroke)) / RATE;
    if (stroke < 1) samples[index] = Math.sin(angle) * Math.sin(stroke * Math.PI) ** 2;
  }
  return toBuffer(soften(samples, 0.03, 0));
}

const crickets: Track = function* (stage, start) {
  // Pitch, strokes in a chirp, seconds between chirps, level and place of each cricket, near to far.
  const singers = (
    [
      [4150, 4, 0.71, 0.04, -0.55],
      [4620, 3, 0.53, 0.024, 0.65],
      [3560, 9, 1.63, 0.014, 0.2],
      [5050, 3, 0.41, 0.009, -0.85],
      [2900, 14, 1.07, 0.007, 0.9],
    ] as const
  ).map(([pitch, strokes, period, level, pan]) => {
    const calls = [0, 0, 1].map((more) => chirp(pitch * between(stage, 0.99, 1.01), strokes + more));
    return { calls, period, level, pan, next: start + between(stage, 0, 2) };
  });
  for (let time = start, breeze = 0.8; ; time++, breeze = wander(stage, breeze, 0.12)) {
    const leaves = [0, 1].map(() => soften(hush(stage, 380 * breeze, 0.075 * breeze), OVERLAP, OVERLAP));
    playBuffer(stage, toBuffer(...leaves), time);
    for (const singer of singers) {
      while (singer.next < time + 1) {
        const call = singer.calls[Math.floor(stage.random() * 3)]!;
        playBuffer(stage, call, singer.next, singer.level * between(stage, 1, 1.5), singer.pan);
        const rest = stage.random() < 0.06 ? between(stage, 2, 9) : 0;
        singer.next += singer.period * between(stage, 0.92, 1.1) + rest;
      }
    }
    yield time + 1;
  }
};

export const BACKGROUNDS: Record<Background, Track> = { rain, crickets };
