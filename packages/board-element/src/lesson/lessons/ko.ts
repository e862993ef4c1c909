import { captureTask, rescueTask } from "../tasks/chase.js";
import { playedTask } from "../tasks/played.js";
import { forbiddenTask } from "../tasks/find.js";
import { gameAt, libertiesAt, type Lesson, type Words } from "../tasks/task.js";

const shape = gameAt(`
  . . . . . . .
  . . . . . . .
  . . X O . . .
  . X O . O . .
  . . X O . . .
  . . . . . . .
  . . . . . . .`);

const take = captureTask({
  game: shape,
  target: "C4",
  about: (text) => text.ko.take.about,
  prompt: (text) => text.ko.take.prompt,
  praise: (text) => text.ko.take.praise,
  advice: () => (text) => text.ko.take.advice,
});

const fill = rescueTask({
  game: shape.play("D4").play("F6"),
  target: "D4",
  about: (text) => text.ko.fill.about,
  prompt: (text) => text.ko.fill.prompt,
  praise: (text) => text.ko.fill.praise,
  advice: () => (text) => text.ko.fill.advice,
});

const justLost = gameAt(
  `
  . . . . . . . . .
  . . X O . . . . .
  . X . X O . . . .
  . . X O . . . . .
  . . . . . X X . .
  . . . . X O O . .
  . . . . . X . O .
  . . . . . . . O .
  . . . . . . . . .`,
  "white",
).play("C7");
const [KO_STONE, KO_POINT, HOSTAGE] = ["C7", "D7", "F4"];

const wait = forbiddenTask({
  game: justLost,
  reason: "ko",
  about: (text) => text.ko.wait.about,
  prompt: (text) => text.ko.wait.prompt,
  praise: (text) => text.ko.wait.praise,
  advice: (text) => text.ko.wait.advice,
});

const threaten = playedTask({
  game: justLost,
  marked: [KO_STONE],
  about: (text) => text.ko.threaten.about,
  prompt: (text) => text.ko.threaten.prompt,
  praise: (text) => text.ko.threaten.praise,
  hint: (game) => (game.refusal(KO_POINT) ? libertiesAt(game, HOSTAGE)[0] : KO_POINT),
  reply(game) {
    const [way, another] = libertiesAt(game, HOSTAGE);
    return way && !another ? way : KO_POINT;
  },
  judge({ position, toPlay, moveNumber }) {
    if (!position.at(KO_STONE)) return { verdict: "solved" };
    if (toPlay === "white") return undefined;
    if (!position.at(KO_POINT)) {
      return {
        says: (text) => text.ko.threaten.remark,
      };
    }
    const noThreat: Words = (text) => text.ko.threaten.noThreat;
    const tooLate: Words = (text) => text.ko.threaten.tooLate;
    return { verdict: "failed", says: moveNumber > justLost.moveNumber + 2 ? tooLate : noThreat };
  },
});

export const ko: Lesson = { title: (text) => text.ko.title, tasks: [take, fill, wait, threaten] };
