import { PuzzleAttempt } from "../attempt.js";
import { remarkOn } from "../remark.js";

/** Makes an attempt as the element does, and gives every remark that is on the screen at some moment. */
export async function remarksDuring(judge, text, ...acts) {
  const remarks = new Map();
  const changed = () => {
    const { headline, detail } = remarkOn(attempt, true, text);
    const { game, mistake, busy } = attempt;
    // A headline stays while its line plays, and is checked when it appears.
    for (const words of [headline, detail].filter((words) => words && (attempt.verdict || !busy))) {
      if (!remarks.has(words) || !busy) remarks.set(words, { game, mistake });
    }
  };
  const attempt = new PuzzleAttempt(judge, { changed, reported: changed });
  do {
    (acts.length > 1 ? acts.shift() : acts[0])(attempt);
    while (attempt.busy) await new Promise(setImmediate);
  } while (!attempt.verdict && attempt.game.moveNumber < 40);
  return { attempt, remarks };
}
