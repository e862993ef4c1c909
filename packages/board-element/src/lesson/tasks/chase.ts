import type { Game, Point } from "@hinoki-go/rules";
import { playedTask } from "./played.js";
import { catchingMove, rescueTries, SAFE_LIBERTIES, savingMove } from "./reading.js";
import { chainAt, libertiesAt, type TaskWords, type Task, type Words } from "./task.js";

interface Chase extends TaskWords {
  game: Game;
  /** A stone of the chain that is at stake. */
  target: Point;
  /** What is said when the task is lost. */
  advice(game: Game): Words;
}

const STILL_IN_ATARI: Words = (text) => text.remarks.stillInAtari;
const TWO_LEFT: Words = (text) => text.remarks.twoLeft;
const IN_ATARI_AGAIN: Words = (text) => text.remarks.inAtariAgain;

function chase({ target, advice, ...words }: Chase, goesOn: (game: Game) => boolean): Task {
  return playedTask({
    ...words,
    marked: chainAt(words.game, target),
    hint: (game) => catchingMove(game, target),
    reply: (game) => savingMove(game, target) ?? rescueTries(game, target)[0] ?? "pass",
    judge(game) {
      if (game.position.at(target) !== "white") return { verdict: "solved" };
      if (game.toPlay === "white") return undefined;
      const liberties = libertiesAt(game, target);
      if (goesOn(game)) return { says: liberties.length === 1 ? STILL_IN_ATARI : TWO_LEFT };
      const marks = liberties.map((point) => ({ point, type: "circle" as const }));
      return { verdict: "failed", says: advice(game), marks };
    },
  });
}

/** Capture a white chain in atari. Once White has moved, the task's words no longer fit, so it is lost. */
export function captureTask(task: Chase): Task {
  return chase(task, (game) => game.lastMove?.point === "pass");
}

/** Catch White's chain. It runs as long as it can, and is out once it has three liberties. */
export function ladderTask(task: Chase): Task {
  return { ...chase(task, (game) => libertiesAt(game, task.target).length < SAFE_LIBERTIES), resumes: true };
}

/** Save Black's chain. White catches it if that can be done. */
export function rescueTask({ target, advice, ...words }: Chase): Task {
  return playedTask({
    ...words,
    marked: chainAt(words.game, target),
    hint: (game) => savingMove(game, target),
    reply: (game) => catchingMove(game, target) ?? "pass",
    judge(game) {
      if (game.position.at(target) !== "black") return { verdict: "failed", says: advice(game) };
      if (game.toPlay === "black") return { says: IN_ATARI_AGAIN };
      return catchingMove(game, target) ? undefined : { verdict: "solved" };
    },
  });
}
