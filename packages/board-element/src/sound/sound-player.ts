import type { SoundEffect, Sounds } from "../context/contexts.js";
import { BACKGROUNDS } from "./backgrounds.js";
import { playEffect } from "./effects.js";
import { perform } from "./music.js";
import type { Background, Piece } from "./names.js";
import { SCORES } from "./scores.js";
import type { Track } from "./stage.js";

/** Sound is scheduled this many seconds ahead, so that a busy page does not make it stutter. */
const LOOKAHEAD = 2;
const FADE = 0.35;

interface Playing {
  name: string;
  stop(): void;
}

/**
 * Plays the board's effects, a background and music, all computed as they are needed. Provide it as the
 * `soundContext`. Create its `AudioContext` in a click or a key press, or browsers keep it silent.
 */
export class SoundPlayer implements Sounds {
  private background: Playing | undefined;
  private music: Playing | undefined;

  constructor(private readonly context: AudioContext) {}

  play(effect: SoundEffect, count?: number): void {
    const { context } = this;
    // What is scheduled on a suspended context would all sound at once when it resumes.
    if (context.state !== "running") return;
    playEffect(
      { context, output: context.destination, random: Math.random },
      effect,
      context.currentTime,
      count,
    );
  }

  /** Fades to another background, or with `undefined` to none. */
  setBackground(name: Background | undefined): void {
    if (name === this.background?.name) return;
    this.background?.stop();
    this.background = name && name in BACKGROUNDS ? this.start(name, BACKGROUNDS[name]) : undefined;
  }

  /** Fades to another piece, or with `undefined` to none. */
  setMusic(name: Piece | undefined): void {
    if (name === this.music?.name) return;
    this.music?.stop();
    this.music = name && name in SCORES ? this.start(name, perform(SCORES[name])) : undefined;
  }

  private start(name: string, track: Track): Playing {
    const { context } = this;
    const output = new GainNode(context, { gain: 0 });
    output.gain.setTargetAtTime(1, context.currentTime, FADE);
    output.connect(context.destination);
    let due = -1;
    let steps: ReturnType<Track>;
    const schedule = (): void => {
      // At first, and after the page was frozen: start afresh, as against playing all that was missed at once.
      if (due < context.currentTime) {
        due = context.currentTime + FADE;
        steps = track({ context, output, random: Math.random }, due);
      }
      while (due < context.currentTime + LOOKAHEAD) due = steps.next().value;
    };
    schedule();
    const timer = setInterval(schedule, 250);
    return {
      name,
      stop() {
        clearInterval(timer);
        output.gain.setTargetAtTime(0, context.currentTime, FADE);
        setTimeout(() => output.disconnect(), FADE * 8000);
      },
    };
  }
}
