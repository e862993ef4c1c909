import { expect } from "chai";
import { BACKGROUNDS } from "./backgrounds.js";
import { playEffect } from "./effects.js";
import { perform, readNotes } from "./music.js";
import { SCORES } from "./scores.js";
import { bestRepeat, level, peak, render, SAMPLE_RATE, schedule } from "./testing/render.js";

const seconds = (samples, from, to) => samples.subarray(from * SAMPLE_RATE, to * SAMPLE_RATE);

describe("effects", () => {
  for (const effect of ["stone", "capture", "low-time", "countdown"] as const) {
    it(`${effect} is plain to hear, far from clipping, and dies away`, async () => {
      const [left] = await render(2.5, (stage) => playEffect(stage, effect, 0, 200));
      expect(peak(left)).to.be.within(0.08, 0.45);
      expect(peak(seconds(left, 2, 2.5))).to.equal(0);
    });
  }

  it("no two stones click alike", async () => {
    const [left] = await render(2, (stage) =>
      [0, 0.5, 1, 1.5].forEach((time) => playEffect(stage, "stone", time)),
    );
    expect(new Set([0, 0.5, 1, 1.5].map((time) => peak(seconds(left, time, time + 0.5)))).size).to.equal(4);
  });

  it("more stones rattle for longer", async () => {
    const end = async (count) =>
      (await render(2, (stage) => playEffect(stage, "capture", 0, count)))[0].findLastIndex(
        (each) => each > 0.002,
      );
    expect((await end(6)) - (await end(1))).to.be.above(SAMPLE_RATE * 0.15);
  });
});

describe("backgrounds", () => {
  for (const [name, track] of Object.entries(BACKGROUNDS)) {
    it(`${name} is soft, has no gaps, and does not repeat`, async () => {
      const [left] = await render(6, (stage) => schedule(track, stage, 6));
      expect(peak(left)).to.be.below(0.25);
      for (let time = 0.5; time < 5.5; time += 0.25) {
        expect(level(seconds(left, time, time + 0.25))).to.be.within(-56, -30);
      }
      expect(bestRepeat(left, SAMPLE_RATE / 2, SAMPLE_RATE * 2)).to.be.below(0.8);
    });
  }

  it("a loop would be found", async () => {
    const [left] = await render(2, (stage) => schedule(BACKGROUNDS.rain, stage, 2));
    expect(bestRepeat(Float32Array.from([...left, ...left, 0]), SAMPLE_RATE / 2, SAMPLE_RATE)).to.be.above(
      0.99,
    );
  });
});

describe("music", () => {
  const scores = Object.values(SCORES);

  it("has five pieces that differ in melody, instrument and pace", () => {
    const steps = ({ phrases }) =>
      readNotes(phrases[0][0])
        .notes.map(({ frequency }, _, [first]) => (frequency / first.frequency).toFixed(2))
        .join();
    for (const trait of [steps, ({ voices }) => voices[0][0], ({ beatsPerMinute }) => beatsPerMinute]) {
      expect(new Set(scores.map(trait)).size).to.equal(5);
    }
  });

  it("reads pitches, chords, rests and lengths", () => {
    const { notes, length } = readNotes("A4:2 - Bb3+F#5:.5");
    expect(notes.map(({ at, beats, frequency }) => [at, beats, Math.round(frequency)])).to.eql([
      [0, 2, 440],
      [4, 0.5, 233],
      [4, 0.5, 740],
    ]);
    expect(length).to.equal(4.5);
  });

  it("has melodies as long as their accompaniment", () => {
    for (const [melody, accompaniment] of scores.flatMap(({ phrases }) => phrases)) {
      expect(readNotes(melody).length, melody).to.be.closeTo(readNotes(accompaniment).length, 0.5);
    }
  });

  for (const [name, score] of Object.entries(SCORES)) {
    it(`${name} is calm, and leaves room for a background and a click`, async () => {
      for (const channel of await render(12, (stage) => schedule(perform(score), stage, 12))) {
        expect(level(channel)).to.be.within(-35, -24);
        expect(peak(channel)).to.be.below(0.35);
      }
    });
  }
});
