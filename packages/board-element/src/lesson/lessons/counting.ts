import type { Game } from "@hinoki-go/rules";
import { playedTask } from "../tasks/played.js";
import { territoryTask } from "../tasks/find.js";
import { markingTask } from "../tasks/marking.js";
import { gameAt, type Lesson, type Words } from "../tasks/task.js";

const territory = territoryTask({
  game: gameAt(
    `
    . X O . .
    . X O . .
    . X X O .
    . . X O .
    . X X O .`,
    "black",
    0,
  ),
  about: (text) => text.counting.territory.about,
  prompt: (text) => text.counting.territory.prompt,
  praise: (text) => text.counting.territory.praise,
});

const nearlyOver = gameAt(`
  . . . . X O .
  O X . . X O .
  . X . X X O .
  . X . X O O .
  . . . . O . .
  . . X X O . X
  . . . X O . .`);
const GAP = "D3";
const DEAD = ["A6", "G2"];
const hasTerritory = (game: Game): boolean => game.score(DEAD).territory.black.includes("A1");

const closeTheBorder = playedTask({
  game: nearlyOver,
  about: (text) => text.counting.closeTheBorder.about,
  prompt: (text) => text.counting.closeTheBorder.prompt,
  praise: (text) => text.counting.closeTheBorder.praise,
  hint: () => GAP,
  reply: () => GAP,
  judge(game) {
    if (game.toPlay === "white") return hasTerritory(game) ? { verdict: "solved" } : undefined;
    return {
      verdict: "failed",
      says: (text) => text.counting.closeTheBorder.remark,
    };
  },
});

const whitePassed = nearlyOver.play(GAP).play("pass");

const pass = playedTask({
  game: whitePassed,
  button: "pass",
  about: (text) => text.counting.pass.about,
  prompt: (text) => text.counting.pass.prompt,
  praise: (text) => text.counting.pass.praise,
  hint: () => "pass",
  reply: () => "pass",
  judge({ lastMove, toPlay, previous }) {
    if (toPlay === "white") return lastMove?.point === "pass" ? { verdict: "solved" } : undefined;
    const wasOwn = whitePassed.score(DEAD).territory.black.includes(previous!.lastMove!.point);
    const own: Words = (text) => text.counting.pass.own;
    const theirs: Words = (text) => text.counting.pass.theirs;
    return { verdict: "failed", says: wasOwn ? own : theirs };
  },
});

const markAndCount = markingTask({
  game: whitePassed.play("pass"),
  dead: DEAD,
  about: (text) => text.counting.markAndCount.about,
  prompt: (text) => text.counting.markAndCount.prompt,
  praise: (text) => text.counting.markAndCount.praise,
});

export const counting: Lesson = {
  title: (text) => text.counting.title,
  tasks: [territory, closeTheBorder, pass, markAndCount],
};
