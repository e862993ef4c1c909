import type { Color } from "@hinoki-go/rules";
import { timing } from "@hinoki-go/rules/match";
import type { Sounds } from "../../context/contexts.js";
import type { GameText } from "../../language/en/game.js";
import type { GameState } from "../sources/source.js";
import type { Narrator } from "./narrator.js";
import { runningTime } from "./ticker.js";
import { timeCall, type TimeCall } from "./time-calls.js";

export interface Voice {
  readonly text: GameText;
  readonly narrator: Narrator;
  readonly sounds: Sounds | undefined;
}

/** Calls the time of whoever plays here. */
export class Timekeeper {
  private lastSeen: Partial<Record<Color | "marking", number>> = {};

  constructor(private readonly voice: Voice) {}

  follow(state: GameState | undefined): void {
    if (!state) return void (this.lastSeen = {});
    const running = runningTime(state);
    if (!running) return;
    const [{ match, seats }, { whose, left }] = [state, running];
    const isMine =
      whose === "marking" ? seats.length > 0 : match.phase === "playing" && seats.includes(whose);
    if (!isMine) return;
    const face = whose === "marking" ? undefined : timing(match.terms.time).clock?.face;
    const call = timeCall(this.lastSeen[whose] ?? Infinity, left, face);
    this.lastSeen[whose] = left;
    if (call) this.call(call);
  }

  private call(call: TimeCall): void {
    const { text, narrator, sounds } = this.voice;
    if (call.type === "count") {
      sounds?.play("countdown", call.seconds);
      // Speech is slower than the strokes, and must not fall behind.
      if (call.seconds <= 5) narrator.say(`${call.seconds}`);
      else if (call.seconds === 10) narrator.say(text.secondsLeft(10));
    } else {
      sounds?.play("low-time");
      narrator.say(call.type === "periods" ? text.periodsLeft(call.periods) : text.secondsLeft(call.seconds));
    }
  }
}
