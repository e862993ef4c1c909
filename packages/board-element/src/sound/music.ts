import type { MusicScore } from "./scores.js";
import { between, playBuffer, toBuffer, type SoundStage, type Track } from "./stage.js";

export interface Note {
  /** In beats from the start of the phrase. */
  at: number;
  beats: number;
  frequency: number;
}

/** Reads one line of a phrase. */
export function readNotes(line: string): { notes: Note[]; length: number } {
  const notes: Note[] = [];
  let [at, beats] = [0, 1];
  for (const word of line.split(" ")) {
    const [chord = "", length] = word.split(":");
    beats = Number(length ?? beats);
    for (const [, letter = "", sign, octave] of chord.matchAll(/([A-G])([#b]?)(\d)/g)) {
      const semitone = "C D EF G A B".indexOf(letter) + (sign === "#" ? 1 : sign ? -1 : 0);
      notes.push({ at, beats, frequency: 440 * 2 ** (Number(octave) - 4 + (semitone - 9) / 12) });
    }
    at += beats;
  }
  return { notes, length: at };
}

/** The same stage in a wooden hall: a reverberation of noise that darkens as it dies. */
function inHall(stage: SoundStage): SoundStage {
  const { context, output, random } = stage;
  const { sampleRate } = context;
  const buffer = new AudioBuffer({ length: sampleRate * 2, sampleRate, numberOfChannels: 2 });
  for (const channel of [0, 1]) {
    const echo = buffer.getChannelData(channel);
    for (let index = Math.round(sampleRate / 50), smooth = 0; index < echo.length; index++) {
      const left = 1 - index / echo.length;
      smooth += (random() - 0.5 - smooth) * (0.05 + 0.4 * left ** 2);
      echo[index] = smooth * left ** 3;
    }
  }
  const input = new GainNode(context);
  input.connect(output);
  input
    .connect(new ConvolverNode(context, { buffer }))
    .connect(new GainNode(context, { gain: 0.7 }))
    .connect(output);
  return { ...stage, output: input };
}

/** Plays a score for ever, and never twice alike: order, tempo, touch and pauses all vary. */
export function perform({ beatsPerMinute, voices, rubato, phrases }: MusicScore): Track {
  return function* (dry, start) {
    const stage = inHall(dry);
    const order = phrases.map((_, index) => index);
    for (let time = start, played = 1; ; played++) {
      // Phrases queue up, and the two that were heard last have to wait.
      const [next] = order.splice(played > 1 ? Math.floor(stage.random() * (order.length - 2)) : 0, 1);
      order.push(next!);
      const beat = (60 / beatsPerMinute) * (1 + between(stage, -rubato, rubato) / 2);
      const lines = phrases[next!]!.map(readNotes);
      const length = Math.max(...lines.map((line) => line.length));
      const notes = lines.flatMap((line, voice) => line.notes.map((note) => ({ ...note, voice })));
      // Each phrase slows toward its end.
      const timeOf = (at: number): number => time + at * beat * (1 + (rubato * at) / length / 2);
      const force = between(stage, 0.75, 1);
      for (const { at, beats, frequency, voice } of notes.sort((one, other) => one.at - other.at)) {
        yield timeOf(at);
        const [instrument, level] = voices[voice]!;
        const buffer = toBuffer(instrument(frequency, beats * beat, stage.random));
        const pan = Math.max(-0.5, Math.min(0.5, Math.log2(frequency / 370) / 4));
        playBuffer(
          stage,
          buffer,
          timeOf(at) + between(stage, 0, 0.008 + rubato / 5),
          level * force * between(stage, 0.78, 1),
          pan,
        );
      }
      time = timeOf(length) + (played % 4 ? 0 : beat * Math.round(between(stage, 1, 3)));
    }
  };
}
