import { captureTask } from "../tasks/chase.js";
import { eyeTask } from "../tasks/eyes.js";
import { forbiddenTask } from "../tasks/find.js";
import { gameAt, type Lesson } from "../tasks/task.js";

const oneEye = captureTask({
  game: gameAt(`
    . . . . . . .
    . . X X X . .
    . X O O O X .
    . X O . O X .
    . X O O O X .
    . . X X X . .
    . . . . . . .`),
  target: "C4",
  about: (text) => text.twoEyes.oneEye.about,
  prompt: (text) => text.twoEyes.oneEye.prompt,
  praise: (text) => text.twoEyes.oneEye.praise,
  advice: () => (text) => text.twoEyes.oneEye.advice,
});

const twoEyesLive = forbiddenTask({
  game: gameAt(`
    . . . . . . .
    . X X X X X .
    X O O O O O X
    X O . O . O X
    X O O O O O X
    . X X X X X .
    . . . . . . .`),
  reason: "suicide",
  about: (text) => text.twoEyes.twoEyesLive.about,
  prompt: (text) => text.twoEyes.twoEyesLive.prompt,
  praise: (text) => text.twoEyes.twoEyesLive.praise,
  advice: (text) => text.twoEyes.twoEyesLive.advice,
});

const live = eyeTask({
  game: gameAt(`
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . . . . . .
    O O O O O O O
    O X X X X X O
    O X . . . X O`),
  target: "B1",
  space: ["C1", "D1", "E1"],
  about: (text) => text.twoEyes.live.about,
  prompt: (text) => text.twoEyes.live.prompt,
  praise: (text) => text.twoEyes.live.praise,
  advice: (text) => text.twoEyes.live.advice,
});

const kill = eyeTask({
  game: gameAt(`
    . . . . . . .
    . . . . . . .
    . . . . . . .
    X X X . . . .
    O O X X . . .
    . O O X . . .
    . . O X . . .`),
  target: "C1",
  space: ["A1", "A2", "B1"],
  about: (text) => text.twoEyes.kill.about,
  prompt: (text) => text.twoEyes.kill.prompt,
  praise: (text) => text.twoEyes.kill.praise,
  advice: (text) => text.twoEyes.kill.advice,
});

export const twoEyes: Lesson = {
  title: (text) => text.twoEyes.title,
  tasks: [{ ...oneEye, marked: [] }, twoEyesLive, live, kill],
};
