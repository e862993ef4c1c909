import type { ReactiveElement } from "lit";
import { captureText, type CaptureText } from "../../language/en/capture.js";
import type { PuzzleText } from "../../language/en/puzzle.js";
import { Localizer } from "../../language/localizer.js";

export interface CaptureTask {
  readonly marked: "stone" | "chain" | "twoChains";
  /** How many liberties are an escape. */
  readonly liberties: number;
}

const localizers = new WeakMap<ReactiveElement, Localizer<CaptureText>>();

/** The puzzle's texts, with those for capturing in place of those for life and death. */
export function reworded(
  text: PuzzleText,
  capture: CaptureText,
  { marked, liberties }: CaptureTask,
): PuzzleText {
  const { prompt, captured, caught, escapes } = capture[marked];
  return {
    ...text,
    numbered: (id) => capture.numbered(Number(id.split("-")[1])),
    level: () => capture.level,
    task: { ...text.task, kill: capture.task },
    prompt: { ...text.prompt, kill: prompt(liberties) },
    stones: capture.stones,
    outcome: {
      ...text.outcome,
      captured,
      dies: caught,
      lives: escapes(liberties),
      unlisted: capture.unproven,
    },
  };
}

/** Rewords in the element's language, whose texts it begins to download. */
export function wordingFor(host: ReactiveElement, task: CaptureTask): (text: PuzzleText) => PuzzleText {
  const localizer = localizers.get(host) ?? new Localizer(host, captureText);
  localizers.set(host, localizer);
  return (text) => reworded(text, localizer.text, task);
}
