import { captureTask } from "../tasks/chase.js";
import { forbiddenTask } from "../tasks/find.js";
import { gameAt, type Lesson } from "../tasks/task.js";

const oneStone = forbiddenTask({
  game: gameAt(`
    . . . . .
    . . O . .
    . O . O .
    . . O . .
    . . . . .`),
  reason: "suicide",
  about: (text) => text.noSuicide.oneStone.about,
  prompt: (text) => text.noSuicide.oneStone.prompt,
  praise: (text) => text.noSuicide.oneStone.praise,
  advice: (text) => text.noSuicide.oneStone.advice,
});

const wholeChain = forbiddenTask({
  game: gameAt(`
    . . . . .
    . . . . .
    . . . . .
    O O O . .
    X X . O .`),
  reason: "suicide",
  about: (text) => text.noSuicide.wholeChain.about,
  prompt: (text) => text.noSuicide.wholeChain.prompt,
  praise: (text) => text.noSuicide.wholeChain.praise,
  advice: (text) => text.noSuicide.wholeChain.advice,
});

const captureFirst = captureTask({
  game: gameAt(`
    . . . . . . .
    . . . . . . .
    . . X X O . .
    . X O O . O .
    . . X X O . .
    . . . . . . .
    . . . . . . .`),
  target: "C4",
  about: (text) => text.noSuicide.captureFirst.about,
  prompt: (text) => text.noSuicide.captureFirst.prompt,
  praise: (text) => text.noSuicide.captureFirst.praise,
  advice: () => (text) => text.noSuicide.captureFirst.advice,
});

const whichCorner = captureTask({
  game: gameAt(`
    . O X . .
    O O X . .
    X X . . .
    . . . O O
    . . . O .`),
  target: "B4",
  about: (text) => text.noSuicide.whichCorner.about,
  prompt: (text) => text.noSuicide.whichCorner.prompt,
  praise: (text) => text.noSuicide.whichCorner.praise,
  advice: () => (text) => text.noSuicide.whichCorner.advice,
});

export const noSuicide: Lesson = {
  title: (text) => text.noSuicide.title,
  // Marks would give the last answer away.
  tasks: [oneStone, wholeChain, captureFirst, { ...whichCorner, marked: [] }],
};
