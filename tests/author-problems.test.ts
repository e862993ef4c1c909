import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readSgf } from "@hinoki-go/rules/sgf";
import { describe, expect, test } from "vitest";
import { judgeFor } from "../packages/board-element/src/puzzle/author/author-judge.js";
import { listProblems, readProblem } from "../packages/board-element/src/puzzle/author/lines.js";
import { finish } from "../packages/board-element/src/puzzle/testing/finish.js";
import { findSharedData } from "./support/requirements.js";

const data = findSharedData();

/** Each problem of a folder with what is expected of it, and its ruling on a first move. */
function* problemsIn(folder, isWanted) {
  const read = (file) => readFileSync(join(data, folder, file));
  for (const [file, expected] of Object.entries(JSON.parse(read("expected.json")))) {
    if (!isWanted(expected)) continue;
    const judge = finish(judgeFor(readProblem(listProblems(readSgf(read(file)))[0]())));
    yield { ...expected, file, ruling: (point) => finish(judge.rule(judge.start.play(point))) };
  }
}

describe.skipIf(!data)("real problems", () => {
  test("their authors' verdicts are read", () => {
    const problems = [...problemsIn("cases", ({ kind }) => kind === "puzzle-verdict")];
    expect(problems).not.toEqual([]);
    for (const { file, right, wrong, ruling } of problems) {
      const failing = [...right, ...wrong].filter((point) => ruling(point).verdict === "failed");
      expect(failing, file).toEqual(wrong);
    }
  });

  test("no move that another solver finds to work is said to fail", () => {
    const problems = [...problemsIn("tsumego", ({ alsoWorks }) => alsoWorks?.length)];
    expect(problems).not.toEqual([]);
    for (const { file, correctFirstMoves, alsoWorks, ruling } of problems) {
      const isRefuted = ({ verdict, outcome }) => verdict === "failed" && outcome !== "unlisted";
      const refuted = [...correctFirstMoves, ...alsoWorks].filter((point) => isRefuted(ruling(point)));
      expect(refuted, file).toEqual([]);
    }
  });
});
