/** Where sounds are played. With an offline context and a seeded `random`, they can be rendered and measured. */
export interface SoundStage {
  context: BaseAudioContext;
  output: AudioNode;
  random: () => number;
}

/** Endless sound. Each step schedules a little of it, and yields the time at which the next is due. */
export type Track = (stage: SoundStage, start: number) => Generator<number, never>;

/** Samples are computed at this rate, and the context converts them. */
export const RATE = 32_000;

export const between = ({ random }: SoundStage, low: number, high: number): number =>
  low + (high - low) * random();

export const silence = (seconds: number): Float32Array<ArrayBuffer> =>
  new Float32Array(Math.ceil(seconds * RATE));

export function toBuffer(...channels: Float32Array<ArrayBuffer>[]): AudioBuffer {
  const { length } = channels[0]!;
  const buffer = new AudioBuffer({ length, sampleRate: RATE, numberOfChannels: channels.length });
  channels.forEach((samples, channel) => buffer.copyToChannel(samples, channel));
  return buffer;
}

/** `pan` is from -1 (left) to 1. */
export function playBuffer(
  { context, output }: SoundStage,
  buffer: AudioBuffer,
  time: number,
  gain = 1,
  pan = 0,
): void {
  const source = new AudioBufferSourceNode(context, { buffer });
  const panner = new StereoPannerNode(context, { pan });
  source.connect(new GainNode(context, { gain })).connect(panner).connect(output);
  source.onended = () => panner.disconnect();
  source.start(time);
}

/** Adds one mode of a struck body: a sine that falls to a third in `decay` seconds. */
export function ring(
  samples: Float32Array,
  at: number,
  frequency: number,
  level: number,
  decay: number,
): void {
  if (frequency > RATE * 0.45) return;
  const angle = (2 * Math.PI * frequency) / RATE;
  const loss = Math.exp(-1 / (decay * RATE));
  const first = Math.round(at * RATE);
  const end = Math.min(samples.length, first + decay * RATE * 8);
  // A two-pole resonator: two multiplications for each sample, where a sine and a power would take fifty.
  const [pull, drag] = [2 * loss * Math.cos(angle), loss * loss];
  let before = 0;
  let now = level * Math.sin(angle);
  for (let index = first; index < end; index++) {
    samples[index]! += now;
    const next = pull * now - drag * before;
    before = now;
    now = next;
  }
}

/** Fades samples in and out, over these many seconds, so that they neither start nor stop with a click. */
export function soften<Samples extends Float32Array>(
  samples: Samples,
  attack: number,
  release: number,
): Samples {
  const [rise, fall] = [Math.floor(attack * RATE), Math.floor(release * RATE)];
  for (let index = 0; index < rise; index++) samples[index]! *= Math.sin(((index / rise) * Math.PI) / 2);
  for (let index = 0; index < fall; index++) {
    samples[samples.length - 1 - index]! *= Math.sin(((index / fall) * Math.PI) / 2);
  }
  return samples;
}
