import { allPoints, Game, Position } from "@hinoki-go/rules";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { captureText } from "../../language/en/capture.js";
import { puzzleText } from "../../language/en/puzzle.js";
import { capturePuzzleIds, loadPuzzle } from "../index.js";
import { CaptureReferee } from "../testing/capture-referee.js";
import { finish } from "../testing/finish.js";
import { remarksDuring } from "../testing/remarks.js";
import { CaptureJudge } from "./capture-judge.js";
import { reworded } from "./words.js";

/** Lines play by themselves without their pauses. */
beforeAll(() => void vi.stubGlobal("setTimeout", (resume) => setImmediate(resume)));
afterAll(() => vi.unstubAllGlobals());

/** What each sentence claims, of the game on the board and of the game just after a wrong move. */
function claimsOf({ game: start, marked }, text, referee) {
  const isWon = (game) => referee.captures(game);
  return new Map([
    [text.prompt.kill, () => isWon(start) && referee.escapes(start.play("pass"))],
    [text.goOn, isWon],
    [text.solved, isWon],
    [text.shown, isWon],
    [text.failed, (_, mistake) => referee.escapes(mistake)],
    [text.outcome.dies, isWon],
    [text.outcome.lives, (game) => referee.escapes(game)],
    [text.outcome.captured, (game) => marked.some((point) => game.captured.includes(point))],
  ]);
}

/** Whether the solution shows the idea that a hint names. `games` are the positions along it. */
function shows(idea, marked, games) {
  const liberties = (at, stone = marked[0]) => games[at].position.chain(stone).liberties;
  const moves = games.slice(1).map(({ lastMove }) => lastMove.point);
  const turns = moves.map((_, at) => at).filter((at) => at % 2 === 0 && at < moves.length - 1);
  const isAllAtari = () => turns.every((at) => liberties(at + 1).length === 1);
  const chainsAt = (game, stones) =>
    new Set(stones.map((stone) => game.position.chain(stone).stones[0])).size;
  const loses = (stone) => games[1].position.chain(stone).liberties.includes(moves[1]);
  return {
    atari: () => moves.length <= 5 && isAllAtari(),
    "double atari": () =>
      chainsAt(games[1], marked) === 2 && marked.every((stone) => liberties(1, stone).length === 1),
    ladder: () => moves.length >= 7 && isAllAtari() && turns.every((at) => liberties(at).length === 2),
    net: () => liberties(1).length === liberties(0).length && liberties(1).includes(moves[1]),
    snapback: () => `${games.at(-2).captured}` === moves.at(-1) && games.at(-1).captured.length > 1,
    "capturing race": () => games[0].position.stones("black").some(loses),
  }[idea]();
}

async function faultsOf(id) {
  const puzzle = await loadPuzzle(id);
  const judge = new CaptureJudge(puzzle);
  const text = reworded(puzzleText.english, captureText.english, judge.task);
  const referee = new CaptureReferee(puzzle.marked, Number(/\d/.exec(text.prompt.kill)));
  const claims = claimsOf(puzzle, text, referee);
  const playBest = (attempt) => attempt.play(finish(judge.line(attempt.game))[0]);
  const legalIn = (game) => allPoints(game.position).filter((point) => !game.refusal(point));
  const faults = [];
  const answers = [];
  for (const first of ["reveal", ...legalIn(judge.start)]) {
    const begin = (attempt) => (first === "reveal" ? attempt.reveal() : attempt.play(first));
    const { attempt, remarks } = await remarksDuring(judge, text, begin, playBest);
    if (attempt.verdict === "solved") answers.push(first);
    if (!attempt.outcome || attempt.takesMoves) faults.push(`${first}: no end`);
    for (const [sentence, { game, mistake }] of remarks) {
      const { color, point } = game.lastMove ?? {};
      if (sentence !== text.answers(color, point) && !claims.get(sentence)?.(game, mistake))
        faults.push(`${first}: ${sentence}`);
    }
  }
  if (answers.length < 1 || answers.length > (puzzle.idea === "capturing race" ? 3 : 2))
    faults.push(`has the answers ${answers}`);

  const games = finish(judge.line(judge.start)).reduce(
    (all, point) => [...all, all.at(-1).play(point)],
    [judge.start],
  );
  if (finish(judge.outcome(games.at(-1))) !== "captured") faults.push("ends before the capture");
  if (!shows(puzzle.idea, puzzle.marked, games)) faults.push(`is no ${puzzle.idea}`);
  for (const game of games.filter((_, at) => at > 0 && at % 2 === 0)) {
    for (const after of legalIn(game).map((point) => game.play(point))) {
      const isFailed = finish(judge.rule(after)).verdict === "failed";
      if (!(isFailed ? referee.escapes(after) : referee.captures(after)))
        faults.push(after.moves.map(({ point }) => point).join(" "));
    }
  }
  return faults;
}

/** All of them take minutes, so only `npm run test:puzzles` checks more than a sample. */
const isWhole = process.env.npm_lifecycle_event === "test:puzzles";

test.each(capturePuzzleIds().filter((_, index) => isWhole || index % 17 === 0))(
  "an independent referee confirms what is said of every move at every step of %s",
  { timeout: 300_000 },
  async (id) => expect(await faultsOf(id)).toEqual([]),
);

test("the referee tells a ladder from one that is broken", () => {
  const start = Game.start({ setup: Position.empty(9).edit({ black: ["D7", "C6", "E7"], white: ["D6"] }) });
  const referee = new CaptureReferee(["D6"], 3);
  expect(referee.captures(start.play("D5"))).toBe(true);
  expect(referee.escapes(start.edit({ white: ["G4"] }).play("D5"))).toBe(true);
});
