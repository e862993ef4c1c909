import { allPoints } from "@hinoki-go/rules";
import { describe, expect, test } from "vitest";
import { teacherText } from "../../language/en/teacher.js";
import { LESSONS } from "./index.js";

const after = (task, inputs, from = task.start) =>
  inputs.reduce((moment, input) => task.answer(moment, input).at(-1), from);

/** Follows the hints as far as they go. */
function followHints(task, from) {
  let moment = from;
  for (
    let moves = 0;
    moves < 40 && !["solved", "failed"].includes(moment.verdict) && task.hint(moment);
    moves++
  ) {
    moment = after(task, [task.hint(moment)], moment);
  }
  return moment;
}

const taskAt = (lesson, step) => LESSONS[lesson - 1].tasks[step - 1];
const play = (lesson, step, inputs) => after(taskAt(lesson, step), inputs.split(" "));

test("the lessons come in their order", () => {
  expect(LESSONS.map(({ title }) => title(teacherText.english))).toEqual([
    "Liberties",
    "Chains",
    "No suicide",
    "Ko",
    "Two eyes",
    "The ladder",
    "Counting",
  ]);
});

describe.each(
  LESSONS.flatMap(({ title, tasks }) =>
    tasks.map((task, index) => [title(teacherText.english), index + 1, task]),
  ),
)("%s, step %d", (_title, _step, task) => {
  test("the hints lead to the solution", () => {
    expect(followHints(task, task.start).verdict).toBe("solved");
  });

  test("every first try is answered, a wrong one with a word, and a hint after it holds", () => {
    for (const point of allPoints(task.start.game.position)) {
      const moment = after(task, [point]);
      if (moment.verdict === "solved") continue;
      expect(moment.says(teacherText.english), point).toMatch(/\w/);
      expect(moment.game.toPlay).toBe(task.start.game.toPlay);
      const goesOn = !moment.verdict && task.hint(moment);
      if (goesOn) expect(followHints(task, moment).verdict, point).toBe("solved");
    }
  });
});

test.each([
  [1, 4, "C2"],
  [1, 5, "D3"],
  [2, 2, "D3"],
  [2, 3, "E4"],
  [2, 4, "C1"],
  [3, 1, "C3"],
  [3, 2, "C1"],
  [3, 3, "E4"],
  [3, 4, "A5"],
  [4, 1, "D4"],
  [4, 2, "C4"],
  [4, 3, "D7"],
  [5, 1, "D4"],
  [5, 3, "D1"],
  [5, 4, "A1"],
  [7, 2, "C3 D3"],
])("lesson %d, step %d is solved at once by just %s", (lesson, step, points) => {
  const task = taskAt(lesson, step);
  const solutions = allPoints(task.start.game.position).filter(
    (point) => after(task, [point]).verdict === "solved",
  );
  expect(solutions.join(" ")).toBe(points);
});

test("any way that works counts", () => {
  expect(["H4 D7", "G3 D7"].map((moves) => play(4, 4, moves).verdict)).toEqual(["solved", "solved"]);
  expect(["E2 C1 F1", "E2 E1 B1"].map((moves) => play(6, 1, moves).verdict)).toEqual(["solved", "solved"]);
});

test("White runs the ladder to its end", () => {
  const task = taskAt(6, 2);
  expect(followHints(task, task.start).game.captured.length).toBeGreaterThanOrEqual(8);
});

test.each([
  [1, 2, "B2", /diagonals do not count/],
  [2, 1, "D5", /other black stone/],
  [2, 4, "D1", /left with one liberty/],
  [3, 4, "E1", /no liberty there/],
  [4, 4, "D7", /earlier position/],
  [4, 4, "A1", /could ignore that/],
  [4, 4, "H4 A1", /gave White time/],
  [6, 2, "A1", /no atari/],
  [6, 2, "E6 E5", /wrong side/],
  [6, 3, "E4 G5 F7 H6 G8", /ladder is broken/],
  [7, 3, "A1", /yours already/],
  [7, 3, "G6", /no room for two eyes/],
  [7, 4, "count", /lone white stone/],
  [7, 4, "A6 count", /White objects/],
  [7, 4, "A6 G2 F7 count", /It is alive/],
])("in lesson %d, step %d, %s is told why it is wrong", (lesson, step, inputs, word) => {
  const { verdict, says } = play(lesson, step, inputs);
  expect(["failed", "slip"]).toContain(verdict);
  expect(says(teacherText.english)).toMatch(word);
});

test.each([
  [5, 3, "C1 E1 A7", "D1"],
  [5, 4, "A2 B1 G7", "A1"],
])(
  "in lesson %d, step %d, White answers each of %s on %s, as the advice says",
  (lesson, step, tries, vital) => {
    for (const point of tries.split(" ")) expect(play(lesson, step, point).game.lastMove.point).toBe(vital);
  },
);

test("the counts are those that the praise names", () => {
  expect(taskAt(7, 1).start.game.score().margin).toBe(1);
  const { game, dead, verdict } = play(7, 4, "G2 F7 A6 F7 count");
  expect([verdict, game.score(dead).margin]).toEqual(["solved", 5.5]);
});
