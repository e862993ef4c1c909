import { bell, drone, flute, koto, marimba, piano, type Instrument } from "./instruments.js";
import type { Piece } from "./names.js";

/**
 * A phrase is a melody and what accompanies it. Each is a list of notes such as `F#4`, chords such as `D3+A3`
 * and rests (`-`). `:2` after one sets the length, in beats, of it and of those that follow.
 */
export type Phrase = readonly [melody: string, accompaniment: string];

export interface MusicScore {
  beatsPerMinute: number;
  /** The instrument and the level of the melody, and of the accompaniment. */
  voices: readonly [melody: [Instrument, number], accompaniment: [Instrument, number]];
  /** How freely the tempo bends, from 0 to about 0.2. */
  rubato: number;
  /** The first opens the piece. After it they come in any order. */
  phrases: readonly Phrase[];
}

export const SCORES: Record<Piece, MusicScore> = {
  "morning-tea": {
    beatsPerMinute: 66,
    voices: [
      [koto, 0.27],
      [koto, 0.17],
    ],
    rubato: 0.08,
    phrases: [
      ["A4:1 B4:.5 D5 B4:1 A4 G4:.5 A4 E4:1 D4:2", "D3:2 A3 G3 D3+A3"],
      ["D5:1.5 E5:.5 D5:1 B4:.5 A4 B4:1 G4:.5 E4 A4:2", "G3:2 D4 E3 A3"],
      ["E4:.5 G4 A4:1 A4:.5 B4 A4 G4 E4:1 D4:.5 B3 E4:2", "E3:2 B3 A3 E3"],
      ["G5:.25 E5 D5 B4 A4:2 B4:.5 D5 E5:1 B4 D5:2", "-:1 D3:2 A3:1 G3:2 D3+A3"],
      ["B4:1 B4:.5 A4 G4:1 E4 G4:.5 B4 A4:1.5 E4:.5 G4:3", "G3:2 E3 D3 G2+D3+B3:4"],
      ["-:1 D4:.5 E4 A4:1.5 G4:.5 D5:1 A4:.5 G4 E4 G4 D4:3", "D3:4 B2:2 A2:1 D3+A3:3"],
    ],
  },
  "bamboo-path": {
    beatsPerMinute: 46,
    voices: [
      [flute, 0.15],
      [drone, 0.11],
    ],
    rubato: 0.2,
    phrases: [
      ["E4:2 G4:.5 A4:2.5 -:.5 B4:1 A4:.5 E4:3 -:1", "E3+B3:11"],
      ["B4:1.5 D5:.5 E5:3 -:.5 D5:.75 B4 A4:.5 B4:2.5 -:1", "E3+B3:11"],
      ["A4:1 G4:.5 D4:2 -:.5 E4:.5 G4:1 D4:.5 E4:3 -:1", "A2+E3:10"],
      ["G4:.5 B4:2 G5:1.5 E5:.5 D5:2 -:.5 A4:.5 D5:1 B4:2.5 -:1", "G3+D4:12"],
      ["D5:2.5 B4:.4 A4 G4:1.7 -:.5 A4:3 -:1.5", "D3+A3:10"],
      ["E5:1 B4:2 -:.5 A4:.5 B4 G4:1 E4:3.5 -:2", "E3+B3:11"],
    ],
  },
  "stepping-stones": {
    beatsPerMinute: 92,
    voices: [
      [marimba, 0.19],
      [marimba, 0.11],
    ],
    rubato: 0.015,
    phrases: [
      [
        "C5:1.5 A4:1 G4:.5 A4:1.5 E5 D5:1 C5:.5 G4:1.5 A4:3",
        "F3:.5 C4 F4:2 F3:.5 C4 E4:2 C3:.5 G3 E4:2 F3:.5 C4 F4:2",
      ],
      [
        "F5:1 E5:.5 C5:1.5 D5:1 A4:.5 F4:1.5 G4:.5 A4 C5 D5:1.5 G4:3",
        "D3:.5 A3 F4:2 Bb2:.5 F3 D4:2 G3:.5 D4 F4:2 C3:.5 G3 E4:2",
      ],
      [
        "-:1.5 A4:.5 C5 E5 G5:1.5 E5 F5:1 D5:.5 A4:1.5 C5:3",
        "A2:.5 E3 C4:2 A3:.5 E4 G4:2 Bb2:.5 F3 D4:2 F3:.5 C4 A4:2",
      ],
      [
        "D5:.5 - D5 C5:1.5 G4:.5 - G4 A4:1.5 F4:1 G4:.5 D4:1.5 F4:3",
        "Bb2:.5 F3 D4:2 C3:.5 G3 E4:2 Bb2:.5 F3 C4:2 F3:.5 A3 C4:2",
      ],
      [
        "A5:1.5 G5:.5 E5 C5 D5:3 E5:1.5 C5:.5 A4 F4 G4:3",
        "F3:.5 C4 A4:2 G3:.5 D4 Bb4:2 A3:.5 E4 G4:2 C3:.5 G3 D4:2",
      ],
      ["-:12", "F3:.5 C4 G4 A4:1.5 D3:.5 A3 E4 F4:1.5 Bb2:.5 F3 C4 D4:1.5 C3:.5 G3 D4 E4:1.5"],
    ],
  },
  "moon-on-the-pond": {
    beatsPerMinute: 56,
    voices: [
      [piano, 0.25],
      [piano, 0.11],
    ],
    rubato: 0.1,
    phrases: [
      ["G5:2 Eb5:1 D5:1.5 Bb4:.5 C5:1 G4:2 Bb4:1 F4:3", "Eb3:1 Bb3 G4 C3 G3 Eb4 Ab2 Eb3 C4 Bb2 F3 D4"],
      ["C5:1 Eb5 Bb5 G5:3 F5:1.5 C5:.5 Eb5:1 D5:3", "Ab2:1 Eb3 C4 Eb3 Bb3 D4 F3 Ab3 Eb4 Bb2 F3 C4"],
      ["-:1 Bb4 F5 Eb5:2 G4:1 Ab4 C5 D5 Bb4:3", "G2:1 D3 Bb3 C3 G3 D4 F3 C4 Eb4 Eb3 G3 F4"],
      [
        "Eb5:1.5 D5:.5 G4:1 C5:3 Bb4:1 F4 Ab4 G4:3",
        "C3:1 G3+Eb4:2 Ab2:1 Eb3+G3:2 Bb2:1 F3+C4:2 Eb2:1 Bb2+G3:2",
      ],
      ["Bb5:2 F5:1 G5:2 C5:1 Eb5:1 F5:.5 G5 C5:1 Eb5:3", "G3:1 D4 F4 Ab3 Eb4 G4 Bb2 Ab3 F4 Eb3 Bb3 G4"],
    ],
  },
  "distant-temple": {
    beatsPerMinute: 30,
    voices: [
      [bell, 0.15],
      [bell, 0.17],
    ],
    rubato: 0.15,
    phrases: [
      ["-:1 E4:1.5 F4:1 A4:2 E4:2.5", "A2:8"],
      ["B4:1.5 A4:1 F4:2 D4:1 E4:2.5", "-:3 D3:5"],
      ["E5:2 C5:.5 B4:2 A4:3.5", "E3:4.5 A2:3.5"],
      ["-:1.5 A4:.5 C5:2 F4:1.5 B3:2.5", "F3:5.5 E3:2.5"],
      ["D5:1 E5:2.5 A4:1.5 A3:3", "D3:8"],
    ],
  },
};
