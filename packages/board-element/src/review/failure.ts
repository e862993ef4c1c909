// Why the engine failed, in the visitor's language. Its own messages are English, and count lines of a rewritten record.
import type { EngineError } from "@hinoki-go/engine";
import type { ReviewText } from "../language/en/review.js";
import type { ViewerText } from "../language/en/viewer.js";
import type { ReviewedGame } from "./reviewed-game.js";

const MOST_MOVES = 2000;

/** Whether the record is at fault, so that another try would fail too. */
export const isOfRecord = (failure: Error): boolean =>
  ["record", "komi", "size"].includes((failure as EngineError).code);

export function causeOf(failure: Error, reviewed: ReviewedGame, text: ReviewText, words: ViewerText): string {
  // An import fails with a TypeError.
  if (failure instanceof TypeError || ((failure as EngineError).code === "failed" && failure.cause))
    return text.problems.notLoaded;
  if (!isOfRecord(failure)) return failure.message;
  if (reviewed.moves > MOST_MOVES) return text.problems.tooLong;
  for (let at = reviewed.end.step(-Infinity); ; at = at.step(1)) {
    const fault = at.warnings.find(({ code }) => code === "bad-point" || code === "bad-komi");
    if (fault) return `${words.line} ${fault.line}: ${fault.detail} ${words.warnings[fault.code]}.`;
    if (at.depth === reviewed.end.depth) return failure.message;
  }
}
