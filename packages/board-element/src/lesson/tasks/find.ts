import {
  allPoints,
  enclosedTerritory,
  neighbors,
  parsePoint,
  type Game,
  type Point,
  type Refusal,
} from "@hinoki-go/rules";
import { chainAt, libertiesAt, refused, type Moment, type TaskWords, type Task, type Words } from "./task.js";

interface FindTask extends TaskWords {
  game: Game;
}

/** Find all of the `wanted` points, in any order. Nothing is played. */
function findTask(
  { game, ...words }: FindTask,
  wanted: Point[],
  advice: (point: Point) => Words,
  end?: Partial<Moment>,
): Task {
  return {
    ...words,
    picks: true,
    start: { game },
    hint: ({ found = [] }) => wanted.find((point) => !found.includes(point)),
    answer({ found: before = [] }, point) {
      if (before.includes(point)) return [{ game, found: before, says: (text) => text.remarks.alreadyFound }];
      if (!wanted.includes(point))
        return [
          { game, found: before, verdict: "slip", says: advice(point), marks: [{ point, type: "bad" }] },
        ];
      const found = [...before, point];
      const left = wanted.length - found.length;
      return [
        left
          ? { game, found, says: (text) => text.remarks.stillToFind(left) }
          : { game, found, verdict: "solved", ...end },
      ];
    },
  };
}

const NOT_A_LIBERTY = {
  taken: (text) => text.remarks.notALiberty.taken,
  another: (text) => text.remarks.notALiberty.another,
  diagonal: (text) => text.remarks.notALiberty.diagonal,
  far: (text) => text.remarks.notALiberty.far,
} satisfies Record<string, Words>;

export function libertiesTask({ target, ...setting }: FindTask & { target: Point }): Task {
  const { position } = setting.game;
  const marked = chainAt(setting.game, target);
  function advice(point: Point): Words {
    if (position.at(point)) return NOT_A_LIBERTY.taken;
    if (neighbors(point, position).some((next) => position.at(next) === "black"))
      return NOT_A_LIBERTY.another;
    const { x, y } = parsePoint(point, position);
    const isDiagonal = marked
      .map((stone) => parsePoint(stone, position))
      .some((stone) => Math.abs(stone.x - x) === 1 && Math.abs(stone.y - y) === 1);
    return isDiagonal ? NOT_A_LIBERTY.diagonal : NOT_A_LIBERTY.far;
  }
  const isAlone = position.stones("black").length === marked.length;
  return { ...findTask(setting, libertiesAt(setting.game, target), advice), marked: isAlone ? [] : marked };
}

const NOT_TERRITORY = {
  taken: (text) => text.remarks.notTerritory.taken,
  theirs: (text) => text.remarks.notTerritory.theirs,
} satisfies Record<string, Words>;

export function territoryTask(setting: FindTask): Task {
  const { position } = setting.game;
  const advice = (point: Point): Words => (position.at(point) ? NOT_TERRITORY.taken : NOT_TERRITORY.theirs);
  return findTask(setting, enclosedTerritory(position).black, advice, { found: [], dead: [] });
}

const ONE_REFUSED: Words = (text) => text.remarks.oneRefused;

/** Try every move that the rules forbid for this reason. */
export function forbiddenTask({
  reason,
  advice,
  ...setting
}: FindTask & { reason: Refusal; advice: Words }): Task {
  const { game } = setting;
  const wanted = allPoints(game.position).filter((point) => game.refusal(point) === reason);
  const task = findTask(setting, wanted, (point) => (game.position.at(point) ? refused("occupied") : advice));
  const answer = (now: Moment, point: Point): Moment[] =>
    task.answer(now, point).map(({ found = [], says, ...moment }) => ({
      ...moment,
      found,
      says: moment.verdict ? says : ONE_REFUSED,
      marks: found.map((refused) => ({ point: refused, type: "bad" })),
    }));
  return { ...task, picks: false, answer };
}
