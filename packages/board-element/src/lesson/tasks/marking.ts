import { groupAt, type Game, type Point } from "@hinoki-go/rules";
import type { Moment, TaskWords, Task, Words } from "./task.js";

const NO_STONE: Words = (text) => text.remarks.noStone;
const MARKED: Words = (text) => text.remarks.marked;
const UNMARKED: Words = (text) => text.remarks.unmarked;
const NOT_DEAD: Words = (text) => text.remarks.notDead;
const LEFT_STANDING: Record<"black" | "white", Words> = {
  white: (text) => text.remarks.leftStanding.white,
  black: (text) => text.remarks.leftStanding.black,
};

/** Mark the dead stones and press Count. White agrees only to the true marking. */
export function markingTask({
  game,
  dead: truth,
  ...words
}: TaskWords & { game: Game; dead: Point[] }): Task {
  const { position } = game;
  const mistake = (dead: Point[]): Point | undefined =>
    dead.find((stone) => !truth.includes(stone)) ?? truth.find((stone) => !dead.includes(stone));

  function count(dead: Point[]): Moment {
    const stone = mistake(dead);
    if (!stone) return { game, dead, verdict: "solved" };
    return {
      game,
      dead,
      verdict: "slip",
      says: dead.includes(stone) ? NOT_DEAD : LEFT_STANDING[position.at(stone)!],
    };
  }

  function flip(dead: Point[], point: Point): Moment {
    const group = groupAt(position, point);
    if (!group.length) return { game, dead, says: NO_STONE };
    if (!dead.includes(point)) return { game, dead: [...dead, ...group], says: MARKED };
    return { game, dead: dead.filter((stone) => !group.includes(stone)), says: UNMARKED };
  }

  return {
    ...words,
    picks: true,
    button: "count",
    start: { game, dead: [] },
    hint: ({ dead = [] }) => mistake(dead) ?? "count",
    answer: ({ dead = [] }, input) => [input === "count" ? count(dead) : flip(dead, input)],
  };
}
