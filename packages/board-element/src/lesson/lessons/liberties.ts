import { Game } from "@hinoki-go/rules";
import { captureTask, rescueTask } from "../tasks/chase.js";
import { playedTask } from "../tasks/played.js";
import { libertiesTask } from "../tasks/find.js";
import { gameAt, type Lesson, type Words } from "../tasks/task.js";

const YOUR_TURN: Words = (text) => text.liberties.yourTurn;

const roomyPoint = (game: Game): string => ["C3", "D2", "B4", "D4"].find((point) => !game.refusal(point))!;

const firstStones = playedTask({
  game: Game.start({ size: 5 }),
  about: (text) => text.liberties.firstStones.about,
  prompt: (text) => text.liberties.firstStones.prompt,
  praise: (text) => text.liberties.firstStones.praise,
  reply: roomyPoint,
  hint: roomyPoint,
  judge({ moveNumber }) {
    if (moveNumber === 3) return { verdict: "solved" };
    return moveNumber === 2 ? { says: YOUR_TURN } : undefined;
  },
});

const inTheOpen = libertiesTask({
  game: gameAt(`
    . . . . .
    . . . . .
    . . X . .
    . . . . .
    . . . . .`),
  target: "C3",
  about: (text) => text.liberties.inTheOpen.about,
  prompt: (text) => text.liberties.inTheOpen.prompt,
  praise: (text) => text.liberties.inTheOpen.praise,
});

const atTheEdge = libertiesTask({
  game: gameAt(`
    . . . . .
    . . . . .
    . . . . .
    . . . . .
    . O X . .`),
  target: "C1",
  about: (text) => text.liberties.atTheEdge.about,
  prompt: (text) => text.liberties.atTheEdge.prompt,
  praise: (text) => text.liberties.atTheEdge.praise,
});

const capture = captureTask({
  game: gameAt(`
    . . . . .
    . . X . .
    . X O X .
    . . . . .
    . . . . .`),
  target: "C3",
  about: (text) => text.liberties.capture.about,
  prompt: (text) => text.liberties.capture.prompt,
  praise: (text) => text.liberties.capture.praise,
  advice: () => (text) => text.liberties.capture.advice,
});

const escape = rescueTask({
  game: gameAt(`
    . . . . .
    . . O . .
    . O X . .
    . . O . .
    . . . . .`),
  target: "C3",
  about: (text) => text.liberties.escape.about,
  prompt: (text) => text.liberties.escape.prompt,
  praise: (text) => text.liberties.escape.praise,
  advice: () => (text) => text.liberties.escape.advice,
});

export const liberties: Lesson = {
  title: (text) => text.liberties.title,
  tasks: [firstStones, inTheOpen, atTheEdge, capture, escape],
};
