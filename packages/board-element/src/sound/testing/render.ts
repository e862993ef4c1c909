import type { SoundStage, Track } from "../stage.js";

export const SAMPLE_RATE = 32_000;

/** Renders what `play` schedules, with repeatable chance, and returns the left and right channel. */
export async function render(seconds: number, play: (stage: SoundStage) => void, seed = 1) {
  const context = new OfflineAudioContext(2, seconds * SAMPLE_RATE, SAMPLE_RATE);
  let state = Math.imul(seed, 0x9e3779b1);
  const random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  play({ context, output: context.destination, random });
  const buffer = await context.startRendering();
  return [buffer.getChannelData(0), buffer.getChannelData(1)];
}

export function schedule(track: Track, stage: SoundStage, seconds: number) {
  for (const due of track(stage, 0)) if (due >= seconds) break;
}

export const peak = (samples: Float32Array) =>
  samples.reduce((most, each) => Math.max(most, Math.abs(each)), 0);

/** The mean level in dB below full scale. */
export const level = (samples: Float32Array) =>
  10 * Math.log10(samples.reduce((sum, each) => sum + each * each, 0) / samples.length);

/** How well the first `window` samples match any later stretch: 1 if they come again exactly. */
export function bestRepeat(samples: Float32Array, start: number, window: number) {
  let best = 0;
  for (let shift = SAMPLE_RATE / 4; start + shift + window < samples.length; shift++) {
    let [product, first, second] = [0, 0, 0];
    for (let index = start; index < start + window; index += window / 64) {
      product += samples[index] * samples[index + shift];
      first += samples[index] ** 2;
      second += samples[index + shift] ** 2;
    }
    best = Math.max(best, product / Math.sqrt(first * second) || 0);
  }
  return best;
}
