import { groupAt, type Game, type Point } from "@hinoki-go/rules";
import type { Moment, Script, Task, Words } from "./task.js";

const NO_STONE: Words = {
  en: "That point is empty. Choose a stone to mark it as dead.",
  de: "Dieser Punkt ist leer. Wähle einen Stein, um ihn als tot zu markieren.",
};
const MARKED: Words = { en: "Marked as dead.", de: "Als tot markiert." };
const UNMARKED: Words = { en: "The mark is off again.", de: "Die Markierung ist wieder weg." };
const NOT_DEAD: Words = {
  en: "You have marked a group that has plenty of room for two eyes. It is alive: choose it again to take the mark off.",
  de: "Du hast eine Gruppe markiert, die reichlich Platz für zwei Augen hat. Sie lebt: Wähle sie noch einmal, dann verschwindet die Markierung.",
};
const LEFT_STANDING: Record<"black" | "white", Words> = {
  white: {
    en: "A lone white stone is still standing inside your area. Until it is marked, the points around it are not yours.",
    de: "In deinem Gebiet steht noch ein einzelner weißer Stein. Solange er nicht markiert ist, gehören dir die Punkte um ihn herum nicht.",
  },
  black: {
    en: "White objects: your lone stone inside White's area cannot live either. Mark it too.",
    de: "Weiß widerspricht: Auch dein einzelner Stein im weißen Gebiet kann nicht leben. Markiere ihn ebenfalls.",
  },
};

/** Mark the dead stones and press Count. White agrees only to the true marking. */
export function markingTask({ game, dead: truth, ...script }: Script & { game: Game; dead: Point[] }): Task {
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
    ...script,
    picks: true,
    button: "count",
    start: { game, dead: [] },
    hint: ({ dead = [] }) => mistake(dead) ?? "count",
    answer: ({ dead = [] }, input) => [input === "count" ? count(dead) : flip(dead, input)],
  };
}
