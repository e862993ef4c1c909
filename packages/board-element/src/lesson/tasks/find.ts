import {
  allPoints,
  enclosedTerritory,
  neighbors,
  parsePoint,
  type Game,
  type Point,
  type Refusal,
} from "@hinoki-go/rules";
import { ALREADY_FOUND, REFUSALS, stillToFind } from "./remarks.js";
import { chainAt, libertiesAt, type Moment, type Script, type Task, type Words } from "./task.js";

interface Search extends Script {
  game: Game;
}

/** Find all of the `wanted` points, in any order. Nothing is played. */
function findTask(
  { game, ...script }: Search,
  wanted: Point[],
  advice: (point: Point) => Words,
  end?: Partial<Moment>,
): Task {
  return {
    ...script,
    picks: true,
    start: { game },
    hint: ({ found = [] }) => wanted.find((point) => !found.includes(point)),
    answer({ found: before = [] }, point) {
      if (before.includes(point)) return [{ game, found: before, says: ALREADY_FOUND }];
      if (!wanted.includes(point))
        return [
          { game, found: before, verdict: "slip", says: advice(point), marks: [{ point, type: "bad" }] },
        ];
      const found = [...before, point];
      const left = wanted.length - found.length;
      return [left ? { game, found, says: stillToFind(left) } : { game, found, verdict: "solved", ...end }];
    },
  };
}

const NOT_A_LIBERTY = {
  taken: {
    en: "A stone is on that point. Only empty points are liberties.",
    de: "Auf diesem Punkt liegt ein Stein. Nur freie Punkte sind Freiheiten.",
  },
  another: {
    en: "That liberty belongs to the other black stone. It only touches at a corner, so it is not part of the chain.",
    de: "Diese Freiheit gehört dem anderen schwarzen Stein. Er liegt nur schräg daneben und zählt nicht zur Kette.",
  },
  diagonal: {
    en: "Close, but diagonals do not count. Follow the lines that lead out from the stone.",
    de: "Knapp daneben: Schräg zählt nicht. Folge den Linien, die vom Stein ausgehen.",
  },
  far: {
    en: "Too far away. A liberty is right next to the stone, one step along a line.",
    de: "Zu weit weg. Eine Freiheit liegt direkt neben dem Stein, einen Schritt entlang einer Linie.",
  },
};

export function libertiesTask({ target, ...search }: Search & { target: Point }): Task {
  const { position } = search.game;
  const marked = chainAt(search.game, target);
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
  return { ...findTask(search, libertiesAt(search.game, target), advice), marked: isAlone ? [] : marked };
}

const NOT_TERRITORY = {
  taken: {
    en: "That is a stone. Territory is the empty points behind your stones.",
    de: "Das ist ein Stein. Gebiet sind die freien Punkte hinter deinen Steinen.",
  },
  theirs: {
    en: "That point is walled in by White, so it is White's territory.",
    de: "Diesen Punkt hat Weiß umschlossen, er ist weißes Gebiet.",
  },
};

export function territoryTask(search: Search): Task {
  const { position } = search.game;
  const advice = (point: Point): Words => (position.at(point) ? NOT_TERRITORY.taken : NOT_TERRITORY.theirs);
  return findTask(search, enclosedTerritory(position).black, advice, { found: [], dead: [] });
}

const ONE_REFUSED: Words = {
  en: "Refused: that would be suicide. And the other one?",
  de: "Abgelehnt: Das wäre Selbstmord. Und das andere?",
};

/** Try every move that the rules forbid for this reason. */
export function forbiddenTask({
  reason,
  advice,
  ...search
}: Search & { reason: Refusal; advice: Words }): Task {
  const { game } = search;
  const wanted = allPoints(game.position).filter((point) => game.refusal(point) === reason);
  const task = findTask(search, wanted, (point) => (game.position.at(point) ? REFUSALS.occupied : advice));
  const answer = (now: Moment, point: Point): Moment[] =>
    task.answer(now, point).map(({ found = [], says, ...moment }) => ({
      ...moment,
      found,
      says: moment.verdict ? says : ONE_REFUSED,
      marks: found.map((refused) => ({ point: refused, type: "bad" })),
    }));
  return { ...task, picks: false, answer };
}
