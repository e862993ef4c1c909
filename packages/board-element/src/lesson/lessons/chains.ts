import { captureTask, rescueTask } from "../tasks/chase.js";
import { libertiesTask } from "../tasks/find.js";
import { gameAt, type Lesson } from "../tasks/task.js";

const sharedLiberties = libertiesTask({
  game: gameAt(`
    . . . . .
    . . . X .
    . X X . .
    . O O . .
    . . . . .`),
  target: "B3",
  about: (text) => text.chains.sharedLiberties.about,
  prompt: (text) => text.chains.sharedLiberties.prompt,
  praise: (text) => text.chains.sharedLiberties.praise,
});

const captureChain = captureTask({
  game: gameAt(`
    . . . . . . .
    . . X X . . .
    . X O O X . .
    . . X O X . .
    . . . . . . .
    . . . . . . .
    . . . . . . .`),
  target: "D4",
  about: (text) => text.chains.captureChain.about,
  prompt: (text) => text.chains.captureChain.prompt,
  praise: (text) => text.chains.captureChain.praise,
  advice: () => (text) => text.chains.captureChain.advice,
});

const connect = rescueTask({
  game: gameAt(`
    . . . . . . .
    . . . . . . .
    . . O O . . .
    . O X X . X .
    . . O O . X .
    . . . . . . .
    . . . . . . .`),
  target: "C4",
  about: (text) => text.chains.connect.about,
  prompt: (text) => text.chains.connect.prompt,
  praise: (text) => text.chains.connect.praise,
  advice: () => (text) => text.chains.connect.advice,
});

const strikeBack = rescueTask({
  game: gameAt(`
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . X O O . .
    . X O X X O .
    . . . . O . .`),
  target: "D2",
  about: (text) => text.chains.strikeBack.about,
  prompt: (text) => text.chains.strikeBack.prompt,
  praise: (text) => text.chains.strikeBack.praise,
  advice: () => (text) => text.chains.strikeBack.advice,
});

export const chains: Lesson = {
  title: (text) => text.chains.title,
  tasks: [sharedLiberties, captureChain, connect, strikeBack],
};
