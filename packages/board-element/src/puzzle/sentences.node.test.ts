import { passAlive } from "@hinoki-go/rules";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { puzzleText } from "../language/en/puzzle.js";
import { loadPuzzle, puzzleIds } from "./index.js";
import { SolverJudge } from "./solver-judge.js";
import { finish } from "./testing/finish.js";
import { Referee } from "./testing/referee.js";
import { remarksDuring } from "./testing/remarks.js";

const text = puzzleText.english;

/** Lines play by themselves without their pauses. */
beforeAll(() => void vi.stubGlobal("setTimeout", (resume) => setImmediate(resume)));
afterAll(() => vi.unstubAllGlobals());

/** What each sentence claims, of the game on the board and of the game just after a wrong move. */
function claimsOf({ game: start, goal, marked }, referee) {
  const dies = (game) => referee.captures(game, "defender");
  const lives = (game) => !referee.captures(game, "attacker");
  const isKo = (game) => !dies(game) && !lives(game);
  const [isWon, isLost] = goal === "kill" ? [dies, lives] : [lives, dies];
  const { outcome } = text;
  return new Map([
    [text.prompt[goal], () => isWon(start) && !isWon(start.play("pass"))],
    [text.goOn, isWon],
    [text.solved, isWon],
    [text.shown, isWon],
    [text.failed, (_, mistake) => isLost(mistake)],
    [text.onlyKo, (_, mistake) => isKo(mistake)],
    [outcome["two-eyes"], (game) => referee.makesEyes(game, "attacker")],
    [outcome.seki, (game) => lives(game) && !referee.makesEyes(game, "defender")],
    [outcome.lives, lives],
    [outcome.dies, dies],
    [outcome.captured, (game) => marked.every((point) => !game.position.at(point))],
    [outcome["only-ko"], (game) => isKo(game) && isWon(start)],
  ]);
}

/** The solver and the referee both take the attacker's stones outside the region to be safe. */
function wallStands({ game: { position }, goal, region }) {
  const isOutside = (point) => !region.includes(point);
  const wall = position.stones(goal === "kill" ? "black" : "white").filter(isOutside);
  return wall.every((stone) => position.chain(stone).liberties.some(isOutside));
}

const SEKIS = { 4: ["4-57"], 5: ["5-76", "5-89", "5-142"] };

/** The hard levels take minutes, so only `npm run test:puzzles` checks them whole. */
function checkedIds(level) {
  const isWhole = level <= 2 || process.env.npm_lifecycle_event === "test:puzzles";
  return puzzleIds()[level - 1].filter(
    (id, index) => isWhole || index % 6 === 0 || SEKIS[level]?.includes(id),
  );
}

test.each([1, 2, 3, 4, 5])(
  "an independent referee confirms what is said after every first move of level %i",
  { timeout: 900_000 },
  async (level) => {
    const faults = [];
    const sekis = [];
    const said = new Set();
    for (const id of checkedIds(level)) {
      const puzzle = await loadPuzzle(id);
      const judge = new SolverJudge(puzzle);
      const claims = claimsOf(puzzle, new Referee(puzzle));
      const playBest = (attempt) => attempt.play(finish(judge.solver.bestMove(attempt.game)));
      const answers = [];
      if (!wallStands(puzzle)) faults.push(`${id} has a weak wall`);
      for (const first of ["reveal", ...judge.region.filter((point) => !judge.start.refusal(point))]) {
        const begin = (attempt) => (first === "reveal" ? attempt.reveal() : attempt.play(first));
        const { attempt, remarks } = await remarksDuring(judge, text, begin, playBest);
        const { game, verdict, outcome } = attempt;
        if (verdict === "solved") answers.push(first);
        if (verdict === "solved" && outcome === "seki") sekis.push(id);
        if (!outcome) faults.push(`${id} ${first}: no end`);
        const dimmed = outcome === "dies" ? judge.group(game) : [];
        if (dimmed.length && passAlive(game.position).some((stone) => dimmed.includes(stone)))
          faults.push(`${id} ${first}: dimmed`);
        for (const [words, { game, mistake }] of remarks) {
          const { color, point } = game.lastMove ?? {};
          const sentence = words.replace(text.playOn, "").trim();
          if (sentence === text.answers(color, point)) continue;
          said.add(sentence);
          if (!claims.get(sentence)?.(game, mistake)) faults.push(`${id} ${first}: ${sentence}`);
        }
      }
      if (answers.length < 1 || answers.length > 2) faults.push(`${id} has the answers ${answers}`);
    }
    expect(faults).toEqual([]);
    expect([...said]).toEqual(
      expect.arrayContaining([text.failed, text.solved, text.outcome.dies, text.outcome["two-eyes"]]),
    );
    // Sekis must also be called so. Which other solutions end in one depends on the resistance that is chosen.
    expect(sekis).toEqual(expect.arrayContaining(SEKIS[level] ?? []));
  },
);
