// Plays every try of every step, and holds each sentence against the board: what it reports against the one on
// screen, and what it advises against the one that Try again leads to. A sentence without a claim here fails.
import { allPoints, neighbors, parsePoint, passAlive } from "@hinoki-go/rules";
import { expect, test } from "vitest";
import { teacherText } from "../../language/en/teacher.js";
import { nextCheckpoint } from "../tasks/task.js";
import { LESSONS } from "./index.js";

const sentenceOf = (task, moment) =>
  (moment.verdict === "solved" ? task.praise : moment.says)(teacherText.english);

const libs = (game, stone) => game.position.chain(stone)?.liberties ?? [];
const size = (game, stone) => game.position.chain(stone)?.stones.length ?? 0;
const around = (game, point) => neighbors(point, game.position).map((next) => game.position.at(next));
const legal = (game, points = allPoints(game.position)) => points.filter((point) => !game.refusal(point));
const captures = (game, point, stone) => !game.refusal(point) && !game.play(point).position.at(stone);
const owner = (game, point, dead = []) =>
  ["black", "white"].find((color) => game.score(dead).territory[color].includes(point));
const touchesCorner = ({ position }, point) => {
  const [a, ...black] = [point, ...position.stones("black")].map((at) => parsePoint(at, position));
  return black.some((b) => Math.abs(a.x - b.x) === 1 && Math.abs(a.y - b.y) === 1);
};

/** Whether Black, to move, captures by ataris alone, whichever liberty of any chain in atari White takes. */
function ladderWorks(game, stone, tries = libs(game, stone)) {
  if (libs(game, stone).length > 2) return false;
  return legal(game, tries).some((point) => {
    const after = game.play(point);
    if (!after.position.at(stone)) return true;
    if (libs(after, stone).length > 1) return false;
    const lastLiberties = [stone, ...after.position.stones("black")]
      .map((any) => libs(after, any))
      .flatMap((all) => (all.length === 1 ? all : []));
    return legal(after, [...new Set(lastLiberties)]).every((reply) => ladderWorks(after.play(reply), stone));
  });
}

/** Whether the group can reach two eyes by Benson's test, against every resistance inside `space`. */
function canLive(game, stone, color, space, movesLeft = 6) {
  if (game.position.at(stone) !== color) return false;
  if (passAlive(game.position).includes(stone)) return true;
  if (!movesLeft) return false;
  const lives = (point) => canLive(game.play(point), stone, color, space, movesLeft - 1);
  return game.toPlay === color
    ? legal(game, space).some(lives)
    : [...legal(game, space), "pass"].every(lives);
}

const DEAD = ["A6", "G2"];
const ROW = ["C1", "D1", "E1"];
const isOut = (game, stone) => libs(game, stone).length >= 3;
const wasSaved = ({ now, again, target }) =>
  libs(now, target).length > 1 && captures(again, libs(again, target)[0], target);
const wasTaken = ({ now, again, target }) => !now.position.at(target) && libs(again, target).length === 1;
const fills = ({ now, again, target }) => now.lastMove.point === libs(again, target)[0];
const took = (stones) => (scene) =>
  scene.now.captured.length === stones && !scene.now.position.at(scene.target);
const found = (count) => (scene) =>
  scene.moment.found.length === count && libs(scene.now, scene.black).length === count;
/** The learner's move from where Try again leads. */
const mistake = ({ now, again }) => now.moves[again.moveNumber].point;

/** How a sentence begins, and what it claims. `now` is on screen, `again` after Try again, `point` was chosen. */
const CLAIMS = {
  "There is a stone there": ({ now, point }) => now.position.at(point),
  "Not allowed: your stone": ({ now, point }) => now.refusal(point) === "suicide",
  "Not yet: that would": ({ now, point }) => now.refusal(point) === "ko",
  "You have that one already": ({ moment, point }) => moment.found.includes(point),
  "Yes. ": ({ now, moment, task, sentence }) => {
    if (sentence.includes("First surround")) return now.captured.length === 3;
    const all = task.marked
      ? libs(now, task.marked[0] ?? now.position.stones("black")[0])
      : now.score().territory.black;
    return sentence.includes(`${all.length - moment.found.length} more`);
  },
  "White has answered": ({ now }) => now.lastMove.color === "white" && now.lastMove.point !== "pass",
  "That is all a move is": ({ now }) => now.position.stones("black").length === 2,

  "A stone is on that point": ({ now, point }) => now.position.at(point),
  "That liberty belongs to the other": ({ now, point }) => libs(now, "D4").includes(point),
  "Close, but diagonals": ({ now, point }) =>
    touchesCorner(now, point) && !around(now, point).includes("black"),
  "Too far away": ({ now, point }) => !around(now, point).includes("black"),
  "Four liberties": found(4),
  "Only two.": found(2),

  "White is still in atari": ({ now, target }) => captures(now, libs(now, target)[0], target),
  "Captured! The point": took(1),
  "Three stones with one move": (scene) => took(3)(scene) && scene.now.moveNumber === 1,
  "It looked forbidden": took(2),
  "Eight stones!": took(8),
  "White got there first": (scene) => wasSaved(scene) && fills(scene),
  "White has extended": (scene) => wasSaved(scene) && fills(scene),
  "White has connected": (scene) =>
    wasSaved(scene) && size(scene.now, scene.target) > size(scene.again, scene.target) + 1,
  "White took the last liberty": (scene) => wasTaken(scene) && fills(scene),
  "White took the point between": (scene) =>
    wasTaken(scene) && fills(scene) && scene.now.captured.length === 2,
  "Your chain was left with one": (scene) => wasTaken(scene) && libs(scene.again, "C2").length === 1,
  "Saved. Your two stones": ({ now, target }) => size(now, target) === 2 && libs(now, target).length === 3,
  "One strong chain of five": ({ now, target }) => size(now, target) === 5,
  "Well spotted": ({ now, target }) => libs(now, target).includes("C2"),

  "You may play there": ({ now, point }) => libs(now.play(point), point).length > 0,
  "That move is allowed": ({ now, point }) => !now.refusal(point),
  "Exactly. White is on all four": ({ now, point }) =>
    around(now, point).join() === "white,white,white,white",
  "Right. All three black": ({ now, point }) => libs(now, "A1").join() === point && size(now, "A1") === 2,

  "Now your stone is in atari": ({ now, point }) => now.refusal(libs(now, point)[0]) === "ko",
  "Connected. You have won": ({ now, target }) => isOut(now, target),
  "White has taken the ko back": (scene) => wasTaken(scene) && fills(scene),
  "Refused: the board would look": ({ now, point }) => now.refusal(point) === "ko",
  "White has saved the two stones": ({ now }) => isOut(now, "F4") && captures(now, "D7", "C7"),
  "White could ignore that": ({ now, again }) =>
    isOut(now, "C7") && libs(now, "F4").length > 1 && libs(again, "F4").length === 2,
  "Your threat worked": ({ now }) => isOut(now, "C7") && captures(now.previous.previous, "D7", "C7"),
  "Threat, answer, take back": ({ now }) => now.refusal("C7") === "ko",

  "Out there you take no liberty": ({ now, point }) => !libs(now, "B4").includes(point),
  "Refused: that would be suicide": ({ now, point }) => now.refusal(point) === "suicide",
  "Both are suicide": ({ now }) => passAlive(now.position).includes("B4"),
  "An eye on the left": ({ now }) => passAlive(now.position).includes("B1"),
  "White has taken the middle": ({ now }) => now.lastMove.point === "D1" && !canLive(now, "B1", "black", ROW),
  "White can never get two eyes": ({ now }) => !canLive(now, "C1", "white", ["A1", "A2", "B1"]),
  "White has taken the corner": ({ now }) =>
    now.lastMove.point === "A1" && passAlive(now.position).includes("C1"),

  "White has two liberties now": ({ now, target }) => libs(now, target).length === 2,
  "White was in atari, and you": ({ again, target }) => captures(again, libs(again, target)[0], target),
  "You played a move that was no atari": (scene) => {
    const { now, again, target } = scene;
    return (
      isOut(now, target) && libs(again.play(mistake(scene)), target).length > 1 && ladderWorks(again, target)
    );
  },
  "You gave atari from the wrong side": (scene) => {
    const others = libs(scene.again, scene.target).filter((point) => point !== mistake(scene));
    return (
      isOut(scene.now, scene.target) && others.length === 1 && ladderWorks(scene.again, scene.target, others)
    );
  },
  "White has reached its friend": (scene) =>
    scene.now.position.chain(scene.target).stones.includes("H8") &&
    scene.again.moveNumber === 0 &&
    CLAIMS["You gave atari from the wrong side"](scene),
  "At the edge there is nowhere": ({ now }) => now.captured.some((stone) => /^[AG]|[17]$/.test(stone)),
  "The whole ladder is yours": ({ now, target }) => now.captured.includes(target),
  "You chased White away": ({ now, target }) => now.captured.includes(target) && now.position.at("H8"),

  "That is a stone. Territory": ({ now, point }) => now.position.at(point),
  "That point is walled in by White": ({ now, point }) => owner(now, point) === "white",
  "Each point of territory": ({ now }) => now.score().margin === 1,
  "Closed. Your wall": ({ now }) => owner(now, "A1", DEAD) === "black",
  "White has pushed in": ({ now, again }) => now.lastMove.point === "D3" && !owner(again, "A1", DEAD),
  "That gains nothing": ({ now, again, point }) =>
    owner(again, point, DEAD) === "black" && now.score(DEAD).margin === again.score(DEAD).margin,
  "There is no room for two eyes in there": ({ again, point }) => owner(again, point, DEAD) === "white",
  "Now it is time to count": ({ now }) => now.komi === 7.5 && now.lastMove.point === "pass",
  "That point is empty": ({ now, point }) => !now.position.at(point),
  "Marked as dead": ({ moment, point }) => moment.dead.includes(point),
  "The mark is off again": ({ moment, point }) => !moment.dead.includes(point),
  "You have marked a group": ({ moment }) => moment.dead.some((stone) => !DEAD.includes(stone)),
  "A lone white stone is still": ({ moment }) => !moment.dead.includes("A6"),
  "White objects": ({ moment }) => moment.dead.includes("A6") && !moment.dead.includes("G2"),
  "White agrees": ({ now, moment }) => now.score(moment.dead).margin === 5.5,
};

/** Every first try. Further on, in a ladder, both ataris, a move beside the chain and one far away. */
function triesAt(task, { game }) {
  const all = [...allPoints(game.position), ...(task.button ? [task.button] : [])];
  if (!task.resumes || game === task.start.game) return all;
  const ataris = libs(game, task.marked[0]);
  const beside = legal(game, neighbors(ataris[0], game.position)).slice(0, 1);
  return [...new Set([...ataris, ...beside, legal(game)[0]])];
}

/** Follows each line that the task goes on with, until it has left the hints twice. */
function* scenes(task, from = task.start, checkpoint = from, path = [], hasStrayed = false) {
  const again = nextCheckpoint(task, from, checkpoint);
  const hint = task.hint(from);
  for (const point of triesAt(task, from)) {
    const moment = task.answer(from, point).at(-1);
    const line = [...path, point];
    yield { task, moment, point, line, now: moment.game, again: again.game };
    const isSound = point === hint || (task.resumes && libs(from.game, task.marked[0]).includes(point));
    if (!moment.verdict && (isSound || !hasStrayed))
      yield* scenes(task, moment, again, line, hasStrayed || !isSound);
  }
}

const STEPS = LESSONS.flatMap(({ tasks }, lesson) => tasks.map((task, step) => [lesson + 1, step + 1, task]));

test.each(STEPS)("in lesson %d, step %d, every sentence is true of the board", (_lesson, _step, task) => {
  const [black] = task.marked?.length ? task.marked : task.start.game.position.stones("black");
  const target =
    task.marked?.[0] ??
    task.start.game.position.stones("white").find((stone) => libs(task.start.game, stone).length === 1);
  const untrue = new Map();
  for (const scene of scenes(task)) {
    const sentence = sentenceOf(task, scene.moment);
    const claim = Object.entries(CLAIMS).find(([start]) => sentence.startsWith(start))?.[1];
    if (!claim?.({ ...scene, sentence, black, target })) untrue.set(sentence, scene.line.join(" "));
  }
  expect(untrue).toEqual(new Map());
});
