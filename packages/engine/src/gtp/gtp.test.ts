import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readSgf } from "@hinoki-go/rules/sgf";
import fc from "fast-check";
import { afterAll, describe, expect, test, vi } from "vitest";
import { findSharedData } from "../../../../tests/support/requirements.js";
import { toGameData } from "../api/game-data.js";
import { createEngine } from "../index.js";
import { situationOf } from "../search/situation.js";
import { gameFromDiagram } from "../testing/diagram.js";
import { SEKI, WITH_DEAD_STONES } from "../testing/positions.js";
import { answer } from "./answer.js";
import { ByoYomiClock, CanadianClock } from "./clock.js";
import { GTP_COMMANDS } from "./commands.js";
import { MOST_CHARACTERS, readRequests } from "./reader.js";
import { Session } from "./session.js";

const FILES = {
  "suicide.sgf": "(;SZ[25]RU[NZ]AB[aa]AW[ba][bb][ac];B[yy];W[mm];B[nn])",
  "broken.sgf": "(;SZ[9]\n\n;B[",
};

const engine = await createEngine({ network: false, seed: 1 });
afterAll(() => engine.dispose());

function newSession(own = engine, moveOptions = { playouts: 20 }) {
  const readRecordFile = async (path) => readSgf(FILES[path] ?? "");
  return new Session(own, { moveOptions, ponders: false, version: "1.2.3", readRecordFile });
}

async function requestsIn(chunks) {
  const requests = [];
  for await (const request of readRequests(chunks)) requests.push(request);
  return requests;
}

/** Plays through a dialogue, written as "command => response" lines. */
async function expectDialogue(dialogue, session = newSession()) {
  for (const line of dialogue.trim().split("\n")) {
    const [command, expected = "="] = line.trim().split(" => ");
    const [request] = await requestsIn([command]);
    const response = (await answer(session, request)).trim().replaceAll("\n", " | ");
    expect(`${command} => ${response}`).toBe(`${command} => ${expected}`);
  }
}

test("ids, comments, tabs, Windows line ends and any case", async () => {
  expect(await requestsIn(["\uFEFF# hello\r\n\r\n 12\tplay  B", " d4 # good\r\nname"])).toEqual([
    { id: "12", name: "play", args: ["B", "d4"], isTooLong: false },
    { id: "", name: "name", args: [], isTooLong: false },
  ]);
  await expectDialogue(`
    7 protocol_version => =7 2
    8 constructor => ?8 unknown command
    known_command loadsgf => = true
    known_command toString => = false
    play BLACK d4
    list_stones b => = D4`);
});

test("playing, refusing and taking back", () =>
  expectDialogue(`
    boardsize 20 => ? unacceptable size
    boardsize nine => ? syntax error: expected a whole number, not "nine"
    boardsize 5
    undo => ? cannot undo
    play b A2
    play w A1
    play b B1
    komi -3
    captures black => = 1
    is_legal w A1 => = 0
    is_legal w pass => = 1
    play w A1 => ? illegal move
    play w F1 => ? syntax error: expected a point of the 5x5 board, not "F1"
    play w => ? syntax error: expected a point of the 5x5 board
    undo
    list_stones white => = A1
    clear_board
    list_stones black => =`));

test("handicap", () =>
  expectDialogue(`
    fixed_handicap 10 => ? invalid number of stones
    fixed_handicap 3 => = D4 D16 Q16
    fixed_handicap 2 => ? board not empty
    undo => ? cannot undo
    boardsize 3
    set_free_handicap A1 a1 => ? bad vertex list
    set_free_handicap A1 pass => ? bad vertex list
    place_free_handicap 9 => ? invalid number of stones
    place_free_handicap 8 => = B2 A1 A3 C1 C3 A2 B1 B3
    clear_board
    set_free_handicap A1 C3
    list_stones black => = A1 C3`));

test("loadsgf adopts the record's size and rules, and a bad file changes nothing", () =>
  expectDialogue(`
    loadsgf suicide.sgf => = white
    is_legal b A24 => = 1
    genmove w => ? The engine takes a board size of 2 to 19 lines each way, not 25×25.
    loadsgf suicide.sgf 2 => = white
    loadsgf broken.sgf => ? cannot load file: Line 3: The value of B has no closing "]".
    list_stones black => = A25 Z1`));

test("the final status and score", async () => {
  const session = newSession();
  session.game = gameFromDiagram(WITH_DEAD_STONES);
  await expectDialogue(
    `final_status_list dead => = B4 | J3
     final_status_list seki => =
     final_score => = B+1.5
     komi 9
     final_score => = 0`,
    session,
  );
  session.game = gameFromDiagram(SEKI);
  await expectDialogue("final_status_list seki => = A2 B2 C2 D2 E2 F1 F2 | B1 C1 D1", session);
});

test("genmove plays for either color in any order, and reg_genmove plays nothing", async () => {
  const session = newSession();
  for (const name of ["genmove", "genmove", "reg_genmove"])
    await answer(session, { id: "", name, args: ["w"] });
  expect(session.game.moves.map(({ color }) => color)).toEqual(["white", "white"]);
});

test("the clock and --time both limit a move", async () => {
  const move = vi.fn(async () => ({ point: "pass" }));
  await expectDialogue(
    `time_settings 0 1 0
     genmove b => = pass
     time_settings 600 30 5
     time_left w 3 2
     genmove w => = pass`,
    newSession({ move }, { timeMs: 5000 }),
  );
  expect(move.mock.calls.map(([, { timeMs }]) => timeMs)).toEqual([5000, 1140]);
});

test.each([
  [60, 0, 0],
  [0, 10, 1],
  [20, 30, 5],
])("a clock of %i s, then %i s for %i stones, never runs out", (main, period, stones) => {
  const clock = new CanadianClock(main * 1000, period * 1000, stones);
  let spent = 0;
  for (let move = 1; move <= 200; move++) {
    const allowance = clock.allowance(Math.max(60, 361 - 2 * move));
    clock.charge(allowance);
    spent += allowance / 1000;
    expect(spent).toBeLessThan(main + (stones && period * Math.ceil(move / stones)));
  }
  expect(spent).toBeGreaterThan(0.8 * (main + (stones && (period * 200) / stones)));
});

test("in byo-yomi a move has a whole period, and the last one is never overrun", async () => {
  const move = vi.fn(async () => ({ point: "pass" }));
  await expectDialogue(
    `kgs-time_settings byoyomi 0 10 5
     genmove b => = pass
     time_left w 10 5
     genmove w => = pass
     time_left b 10 1
     genmove b => = pass
     time_left w 2 1
     genmove w => = pass
     kgs-time_settings canadian 0 100 25
     genmove b => = pass
     kgs-time_settings absolute 600
     genmove b => = pass
     kgs-time_settings none
     kgs-time_settings byoyomi 0 -1 5 => ? syntax error: a time cannot be negative
     kgs-time_settings hourglass => ? syntax error: expected one of none, absolute, canadian, byoyomi, not "hourglass"
     genmove b => = pass`,
    newSession({ move }, {}),
  );
  const times = move.mock.calls.map(([, { timeMs }]) => timeMs && Math.round(timeMs));
  expect(times).toEqual([9215, 9215, 7372, 1292, 3515, 4734, undefined]);
});

test("byo-yomi loses no period, whether or not the controller tells the time", () => {
  const terms = fc.tuple(
    fc.nat(600_000),
    fc.integer({ min: 1000, max: 60_000 }),
    fc.integer({ min: 1, max: 5 }),
  );
  const property = fc.property(terms, fc.boolean(), ([main, period, periods], tells) => {
    const clock = new ByoYomiClock(main, period, periods);
    for (let move = 0, left = main; move < 100; move++) {
      if (tells) clock.set(left || period, left ? 0 : periods);
      const allowance = clock.allowance(361 - 2 * move);
      expect(allowance).toBeLessThan(left + period - 250);
      expect(allowance).toBeGreaterThan(period / 2);
      clock.charge(allowance);
      left = Math.max(0, left - allowance);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

const plays = (moves) => moves.replace(/([bw] \w+) ?/g, "play $1\n").trim();

test("rectangular boards", () =>
  expectDialogue(`
    boardsize 3 2
    play b C2
    play w A3 => ? syntax error: expected a point of the 3x2 board, not "A3"
    rectangular_boardsize 2 3
    clear_board
    play w A3
    showboard => =  | O . | . . | . .
    boardsize 4:2
    play b D2
    boardsize 9 20 => ? unacceptable size`));

// Black's two stones in the corner take their own last liberty.
const BEFORE_SUICIDE = `boardsize 5\n${plays("b A1 w B1 w B2 w A3")}`;

test.each([
  ["name => = Hinoki", "="],
  ["kgs-rules new_zealand", "="],
  ["kata-set-rules tromp-taylor", "="],
  ["kata-set-rule suicide true", "="],
  ['kata-set-rules {"ko": "SIMPLE", "suicide": true}', "="],
  ["kata-set-rules koSIMPLEscoreAREAtaxNONEsui0", "? illegal move"],
  ["kgs-rules japanese", "? illegal move"],
])("after %s, a suicide of two stones gets %s", (command, response) =>
  expectDialogue(`${command}
    ${BEFORE_SUICIDE}
    play b A2 => ${response}
    list_stones black => ${response === "=" ? "=" : "= A1"}`),
);

test.each([
  ["name => = Hinoki", "="],
  ["kgs-rules japanese", "="],
  ["kata-set-rules chinese", "="],
  ["kata-set-rules chinese-kgs", "? illegal move"],
  ["kgs-rules chinese", "? illegal move"],
])("after %s, a long cycle gets %s, and a ko is never taken back at once", (command, response) =>
  expectDialogue(`${command}
    boardsize 5
    ${plays("b A2 b B2 w C2 w D1 w B1 w A1 b C1")}
    play w B1 => ${response}
    boardsize 5
    ${plays("b A1 b B2 b C1 w A2 w B1")}
    play b A1 => ? illegal move`),
);

test("the search's board loses the stones of a suicide too", async () => {
  const session = newSession();
  await expectDialogue(`${BEFORE_SUICIDE}\nplay b A2`, session);
  const { board } = situationOf(toGameData(session.game));
  expect([board.emptyCount, board.captureLead]).toEqual([22, -2]);
});

test("the count follows the rules, which outlast a new game and may come late", () => {
  const deadStones = async (game) => (game.position.at("E3") ? ["E3"] : []);
  const walls = plays("w D1 b C1 w D2 b C2 w D3 b C3 w D4 b C4 w D5 b C5 w pass b E3 w pass b pass");
  return expectDialogue(
    `kgs-rules chinese
     boardsize 5
     clear_board
     komi 0.5
     set_free_handicap A1 A3 A5
     ${walls}
     final_score => = B+1.5
     kgs-rules aga
     final_score => = B+2.5
     kgs-rules new_zealand
     final_score => = B+4.5
     kgs-rules japanese
     final_score => = B+0.5
     kata-get-rules => = {"friendlyPassOk":true,"hasButton":false,"ko":"SIMPLE","scoring":"TERRITORY","suicide":false,"tax":"SEKI","whiteHandicapBonus":"0"}
     kata-set-rules {"scoring":"AREA","whiteHandicapBonus":"N-1"}
     final_score => = B+2.5
     kata-set-rules stone-scoring => ? unacceptable rules: expected a name such as japanese, or JSON, not "stone-scoring"
     kata-set-rules {"hasButton":true} => ? unacceptable hasButton: expected FALSE, not true
     final_score => = B+2.5
     kata-set-rules tromp-taylor
     final_status_list dead => =
     final_score => = B+10.5`,
    newSession({ deadStones }),
  );
});

const data = findSharedData();
const cases = data ? JSON.parse(readFileSync(join(data, "cases/expected.json"), "utf8")) : {};

describe.skipIf(!data)("what clients have sent", () => {
  test.each(Object.keys(cases).filter((name) => cases[name].kind === "gtp"))("%s", async (name) => {
    const { replies, seconds = {} } = cases[name];
    const move = vi.fn(async () => ({ point: "pass" }));
    const session = newSession({ ...engine, move }, {});
    for (const request of await requestsIn([readFileSync(join(data, "cases", name), "utf8")])) {
      const response = await answer(session, request);
      const reply = response.startsWith("?") ? "?" : response.replace(/^=\d*/, "").trim();
      if (request.id in replies) expect(reply).toBe(replies[request.id]);
      else expect(reply).not.toBe("?");
      if (!(request.id in seconds)) continue;
      expect(move.mock.lastCall[1].timeMs / 1000).toBeGreaterThan(seconds[request.id][0]);
      expect(move.mock.lastCall[1].timeMs / 1000).toBeLessThan(seconds[request.id][1]);
    }
  });
});

test("an endless line is refused, and the next one is read", async () => {
  const [long, next] = await requestsIn([...Array(50).fill("x".repeat(MOST_CHARACTERS)), "\nname\n"]);
  expect(await answer(newSession(), long)).toMatch(/^\? the command is longer than 65536/);
  expect(next.name).toBe("name");
});

test("any text, cut anywhere, gets one well-formed response for each command", async () => {
  // An analysis answers only when the next line comes.
  const names = Object.keys(GTP_COMMANDS).filter((name) => !name.endsWith("analyze"));
  const word = fc.oneof(
    fc.constantFrom(
      "b",
      "W",
      "A1",
      "c3",
      "T19",
      "pass",
      "2",
      "3",
      "5",
      "-1",
      "1e999",
      "0.5",
      "dead",
      "japanese",
      "byoyomi",
      "3:4",
      "{}",
      ...Object.keys(FILES),
    ),
    fc.string({ unit: "binary", maxLength: 6 }),
  );
  const line = fc.tuple(
    fc.oneof({ arbitrary: fc.constantFrom(...names), weight: 5 }, word),
    fc.array(word, { maxLength: 3 }),
  );
  const quick = { ...engine, deadStones: (game) => engine.deadStones(game, { playouts: 4 }) };
  const property = fc.asyncProperty(
    fc.array(line, { maxLength: 30, size: "max" }),
    fc.nat(),
    async (lines, cut) => {
      const text = `boardsize 5\n${lines.map((words) => words.flat().join(" ")).join("\n")}`;
      const requests = await requestsIn([text]);
      expect(await requestsIn([text.slice(0, cut % text.length), text.slice(cut % text.length)])).toEqual(
        requests,
      );
      const session = newSession(quick, { playouts: 4 });
      for (const request of requests) {
        const before = session.game;
        const response = await answer(session, request);
        expect(response).toMatch(/^[=?]\d* [^\n]*(\n[^\n]+)*\n\n$/);
        if (response.startsWith("=")) continue;
        expect(session.game).toBe(before);
        expect(response).toMatch(
          /^\?\d* (unknown command|syntax error|illegal move|cannot |unacceptable|invalid|bad |board not|komi must|The engine takes)/,
        );
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 150 });
});
