import { RATE, ring, silence, soften } from "./stage.js";

/** The samples of one note. `seconds` is how long it is held; what is struck rings on as it will. */
export type Instrument = (
  frequency: number,
  seconds: number,
  random: () => number,
) => Float32Array<ArrayBuffer>;

/** A silk string plucked near its end: bright at first, as the high partials die soonest. */
export const koto: Instrument = (frequency, _seconds, random) => {
  const samples = silence(3);
  const place = 0.11 + random() * 0.05;
  for (let partial = 1; partial <= 14; partial++) {
    const level = (0.62 * Math.sin(partial * Math.PI * place)) / partial ** 1.15;
    ring(
      samples,
      0,
      frequency * partial * (1 + partial ** 2 * 6e-5),
      level,
      0.85 / (1 + (partial * frequency) / 900),
    );
  }
  ring(samples, 0, 190, 0.1, 0.02);
  return soften(samples, 0.001, 0.6);
};

/** Wooden bars, tuned so that their second mode is two octaves up, under a soft mallet. */
export const marimba: Instrument = (frequency) => {
  const samples = silence(1.8);
  const decay = 0.3 * (330 / frequency) ** 0.5;
  ring(samples, 0, frequency, 0.8, decay);
  ring(samples, 0, frequency * 3.99, 0.16, decay / 4);
  ring(samples, 0, frequency * 9.2, 0.035, decay / 14);
  return soften(samples, 0.002, 0.4);
};

/** Two strings for each key, a hair apart, under a felted hammer, with the pedal down a little longer. */
export const piano: Instrument = (frequency, seconds) => {
  const samples = silence(Math.min(seconds + 1.4, 5));
  for (let partial = 1; partial <= 7; partial++) {
    const pitch = frequency * partial * Math.sqrt(1 + partial ** 2 * 3e-4);
    const level = (0.42 / partial ** 1.2) * Math.exp(-pitch / 2600);
    const decay = 2.6 / (1 + pitch / 600);
    ring(samples, 0, pitch, level, decay * 0.4);
    ring(samples, 0, pitch * 1.0011, level * 0.7, decay * 1.3);
  }
  return soften(samples, 0.007, 1.1);
};

/** A bronze bowl. Each mode is a close pair, which makes it throb. */
export const bell: Instrument = (frequency, _seconds, random) => {
  const samples = silence(9);
  [1, 2.71, 5.15, 8.3].forEach((ratio, mode) => {
    const [level, decay] = [0.42 / (1 + mode ** 2 * 1.6), 3 / (1 + mode * 1.1)];
    ring(samples, 0, frequency * ratio, level, decay);
    ring(samples, 0, frequency * ratio + 0.8 + random() * 1.6 + mode, level * 0.5, decay);
  });
  return soften(samples, 0.005, 3);
};

/** Bamboo: each note is bent up from below, swells, and gains a vibrato, with breath all through it. */
export const flute: Instrument = (frequency, seconds, random) => {
  const samples = silence(seconds + 0.25);
  const rate = 4.3 + random() * 0.8;
  for (let index = 0, angle = 0, breath = 0, flutter = 0; index < samples.length; index++) {
    const time = index / RATE;
    const vibrato = 0.006 * Math.min(1, time ** 2 / 2) * Math.sin(2 * Math.PI * rate * time);
    angle += (2 * Math.PI * frequency * (1 + vibrato - 0.03 / (1 + time ** 2 * 400))) / RATE;
    breath += (random() - 0.5 - breath) * 0.12;
    flutter += (breath - flutter) * 0.3;
    const sine = Math.sin(angle);
    const tone = sine * (1.2 - 0.32 * sine * sine + 0.34 * Math.cos(angle));
    const swell = 0.72 + 0.28 * Math.sin((Math.PI * index) / samples.length);
    samples[index] = 0.42 * swell * (tone + flutter * sine * (0.7 + 1.6 / (1 + time * 9)));
  }
  return soften(samples, 0.16, Math.min(0.7, seconds * 0.6));
};

/** A soft, held tone that comes and goes slowly, to lie under a melody. */
export const drone: Instrument = (frequency, seconds) => {
  const samples = silence(seconds + 2);
  [1, 1.003, 2, 3.002].forEach((ratio, partial) =>
    ring(samples, 0, frequency * ratio, 0.2 / (1 + partial ** 2), 40),
  );
  return soften(samples, 2, 2.5);
};
