import type { Game, Point } from "@hinoki-go/rules";
import { ladderTask } from "../tasks/chase.js";
import { catchingMove } from "../tasks/reading.js";
import { chainAt, gameAt, libertiesAt, type Lesson, type Words } from "../tasks/task.js";

const NOT_TAKEN: Words = (text) => text.ladder.notTaken;
const NO_ATARI: Words = (text) => text.ladder.noAtari;
const WRONG_SIDE: Words = (text) => text.ladder.wrongSide;
const BROKEN: Words = (text) => text.ladder.broken;

/** Speaks of the move that lost the ladder, which may lie some way back: Try again leads to just before it. */
function whyItEscaped(game: Game, target: Point, breaker?: Point): Words {
  let afterMistake = game.previous!;
  while (!catchingMove(afterMistake.previous!, target)) afterMistake = afterMistake.previous!.previous!;
  if (libertiesAt(afterMistake.previous!, target).length === 1) return NOT_TAKEN;
  if (libertiesAt(afterMistake, target).length > 1) return NO_ATARI;
  const isBroken = afterMistake.moveNumber === 1 && breaker && chainAt(game, target).includes(breaker);
  return isBroken ? BROKEN : WRONG_SIDE;
}

const toTheEdge = ladderTask({
  game: gameAt(`
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . . X . . .
    . . X O . . .
    . . . . . . .`),
  target: "D2",
  about: (text) => text.ladder.toTheEdge.about,
  prompt: (text) => text.ladder.toTheEdge.prompt,
  praise: (text) => text.ladder.toTheEdge.praise,
  advice: (game) => whyItEscaped(game, "D2"),
});

const zigzag = ladderTask({
  game: gameAt(`
    . . . . . . . . .
    . . . . . . . . .
    . . . X . . . . .
    . . X O . . . . .
    . . X . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .`),
  target: "D6",
  about: (text) => text.ladder.zigzag.about,
  prompt: (text) => text.ladder.zigzag.prompt,
  praise: (text) => text.ladder.zigzag.praise,
  advice: (game) => whyItEscaped(game, "D6"),
});

const breaker = ladderTask({
  game: gameAt(`
    . . . . . . . . .
    . . . . . . . O .
    . . . . . . . . .
    . . . . X . . . .
    . . . X O . . . .
    . . . . . X . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .`),
  target: "E5",
  about: (text) => text.ladder.breaker.about,
  prompt: (text) => text.ladder.breaker.prompt,
  praise: (text) => text.ladder.breaker.praise,
  advice: (game) => whyItEscaped(game, "E5", "H8"),
});

export const ladder: Lesson = {
  title: (text) => text.ladder.title,
  tasks: [toTheEdge, zigzag, breaker],
};
