import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findGnuGo } from "../../../tests/support/requirements.js";
import { allPoints, handicapPoints } from "./index.js";
import { choices, playChoices, statesOf } from "./testing/random-games.js";

const gnugo = findGnuGo();

function ask(commands: string[]) {
  const input = `${commands.join("\n")}\n`;
  const output = execFileSync(gnugo, ["--mode", "gtp", "--positional-superko"], {
    input,
    maxBuffer: 2 ** 26,
  });
  return output.toString().trim().split("\n\n");
}

describe.skipIf(!gnugo)("GNU Go", () => {
  test("agrees on the legality of every point, at every move of 200 random games", () => {
    const dialogue: [command: string, answer: string][] = [];
    let longCycles = 0;
    fc.sample(choices(40, 70), { seed: 7, numRuns: 200 }).forEach((picks, index) => {
      const size = 2 + (index % 4);
      dialogue.push([`boardsize ${size}`, "="], ["clear_board", "="]);
      for (const game of statesOf(playChoices({ size }, picks))) {
        if (game.lastMove) dialogue.push([`play ${game.lastMove.color} ${game.lastMove.point}`, "="]);
        for (const point of allPoints(game.position)) {
          const refusal = game.refusal(point);
          dialogue.push([`is_legal ${game.toPlay} ${point}`, refusal ? "= 0" : "= 1"]);
          if (refusal === "ko" && game.captured.join() !== point) longCycles++;
        }
      }
    });
    const answers = ask(dialogue.map(([command]) => command));
    const first = dialogue.findIndex(([, answer], index) => answers[index]?.trim() !== answer);
    expect(first < 0 ? [] : dialogue.slice(0, first + 1).slice(-20)).toEqual([]);
    expect(longCycles).toBeGreaterThan(100);
  });

  test.each([9, 13, 19])("places the same handicap stones on %d lines", (size) => {
    const counts = [2, 3, 4, 5, 6, 7, 8, 9];
    const answers = ask(
      counts.flatMap((count) => [`boardsize ${size}`, "clear_board", `fixed_handicap ${count}`]),
    );
    const theirs = answers
      .filter((_, index) => index % 3 === 2)
      .map((answer) => answer.split(" ").slice(1).sort());
    expect(counts.map((count) => handicapPoints(size, count).sort())).toEqual(theirs);
  });
});
