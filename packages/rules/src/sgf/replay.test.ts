import { describe, expect, test } from "vitest";
import { RULE_SETS } from "../index.js";
import { diagram } from "../testing/diagram.js";
import { assumptionsOf, firstStep, gameFromSgf, mainLine, nextStep, readSgf } from "./index.js";

const stepsOf = (text) => mainLine(readSgf(text)[0]);
const pointsPlayed = (text) => gameFromSgf(text).moves.map(({ point }) => point);

test("variations are walked from a shared step", () => {
  const fork = nextStep(firstStep(readSgf("(;SZ[3];B[aa](;W[bb])(;C[no move];W[cc]))")[0]));
  expect(nextStep(fork)).toMatchObject({ move: { color: "white", point: "B2" }, depth: 2 });
  const aside = nextStep(fork, 1);
  expect(aside.parent).toBe(fork);
  expect(aside.move).toBeUndefined();
  expect(nextStep(aside).game.position.stones("white")).toEqual(["C1"]);
  expect(nextStep(fork, 2)).toBeUndefined();
});

test("stones are set up on a rectangle, over several nodes, from compressed lists", () => {
  const game = gameFromSgf("(;AB[aa:cb]AW[]SZ[4:3];AE[bb]AW[dc:bc]PL[W])");
  expect(game.toPlay).toBe("white");
  expect(game.position).toEqual(diagram`
    X X X .
    X . X .
    . O O O`);
});

test.each([
  ["passes", "(;SZ[9];B[];W[tt];B[jj];W[pass])", "pass pass pass pass"],
  ["tt as a point of a large board", "(;SZ[21];B[tt])", "U2"],
  ["no size, and a move in the root", "(;B[pd];W[dp])", "Q16 D4"],
  ["capitals and spaces", "(;SZ[ 9 ];B[CC];W[ dd\n])", "C7 D6"],
  ["one color twice", "(;SZ[9x9];B[aa];B[bb])", "A9 B8"],
  ["two moves in a node", "(;SZ[9];B[aa];W[bb]B[cc])", "A9 B8 C7"],
  ["a PL that changes nothing", "(;SZ[9];B[aa];PL[W];W[bb])", "A9 B8"],
])("%s", (_name, text, points) => {
  expect(pointsPlayed(text).join(" ")).toBe(points);
});

test.each([
  ["(;AB[aa];W[bb])", "white"],
  ["(;AB[aa]PL[2])", "white"],
  ["(;HA[2]AB[aa][bb])", "white"],
  ["(;HA[2]AB[aa][bb]PL[B])", "black"],
  ["(;AB[aa]AW[bb])", "black"],
])("%s begins with %s to play", (text, color) => {
  expect(stepsOf(text)[0].game.toPlay).toBe(color);
});

test.each([
  ["in the second node", "(;HA[2];AB[dd][pp];W[jj];)", "D16 Q4"],
  ["left out", "(;HA[3];W[jj])", "D4 D16 Q16"],
  ["left out, under Cyberoro's name", "(HD[2];W[jj])", "D4 Q16"],
  ["played as moves", "(;HA[2];B[aa];B[bb];W[jj])", "A19 B18"],
  ["of one stone", "(;HA[1];B[aa])", "A19"],
])("handicap stones %s", (_name, text, stones) => {
  expect(gameFromSgf(text).position.stones("black").join(" ")).toBe(stones);
});

test.each([
  ["", 0],
  ["KM[]", 0],
  ["KM[6.50]", 6.5],
  ["KM[6,5]", 6.5],
  ["KM[-59.5]", -59.5],
  ["KM[.5]", 0.5],
  ["KM[50]", 50],
  ["KM[375]", 7.5],
  ["KM[325]", 6.5],
  ["KM[650]", 6.5],
  ["KM[350]AP[GNU Go:3.8]AP[foxwq]", 7],
  ["KM[50]AP[foxwq]", 0.5],
  ["KM[3.75]", 7.5],
  ["KM[3¾]", 7.5],
  ["KM[5 1/2]", 5.5],
  ["KM[６．５目]", 6.5],
  ["KO[黒6目半]", 6.5],
  ["KM[6집반]", 6.5],
])("%j is a komi of %d", (properties, komi) => {
  expect(gameFromSgf(`(;${properties})`).komi).toBe(komi);
});

test.each([
  ["RU[Japanese]RE[W+1.5]", 6.5, true],
  ["RU[Chinese]RE[B+0.75]KM[ ]", 7.5, true],
  ["RU[Korean]RE[B+R]KM[]", 6.5, true],
  ["RU[NZ]KM[]", 7, true],
  ["RU[Japanese]RE[B+2.5]HA[2]AB[dd][pp]", 0.5, true],
  ["RU[Japanese]RE[B+R]HA[2]AB[dd][pp]KM[]", 0, true],
  ["RU[Japanese]RE[B+3]KM[]", 0, true],
  ["RU[Japanese]RE[Jigo]KM[]", 0, true],
  ["RU[Japanese]RE[B+R]", 0, true],
  ["RU[Japanese]RE[W+1.5]KM[0]", 0, false],
  ["RU[Japanese]KM[]AB[aa]AW[bb]", 0, false],
])("a missing komi: %s has %d", (properties, komi, isSaid) => {
  const [root] = readSgf(`(;${properties})`);
  expect(gameFromSgf(root).komi).toBe(komi);
  expect(assumptionsOf(root)).toEqual(isSaid ? [{ code: "komi", detail: `${komi}` }] : []);
});

test.each([
  ["HA[0]AP[foxwq];B[dd];B[pp];B[dp];W[jj];B[aa];B[bb]", 3],
  ["HA[1]KM[375]AP[foxwq];B[dd];W[];B[pp];W[tt];B[dp];W[jj]", 3],
  ["HA[0]AP[foxwq];AB[dd];AB[pp];W[jj]", 2],
  ["KM[0.5];B[dd];W[];B[pp];W[jj]", 2],
  ["KM[7.5];B[dd];W[];B[pp];W[jj]", 0],
  ["KM[0.5]AP[Hinoki:1];B[dd];W[];B[pp];W[jj]", 0],
  ["AP[foxwq];B[dd];W[pp];B[dp]", 0],
  ["AB[aa][bb];W[jj]", 0],
  [";B[aa];B[bb];W[cc];W[dd]", 0],
])("%s is a handicap of %d", (text, handicap) => {
  expect(gameFromSgf(`(;${text})`).handicap).toBe(handicap);
});

test.each([
  ["Japanese", "japanese"],
  ["JP", "japanese"],
  ["中国规则", "chinese"],
  ["AGA", "aga"],
  ["NZ", "new-zealand"],
  ["GOE", "ing"],
  ["koPOSITIONALscoreAREAtaxNONEsui1", "tromp-taylor"],
])("RU[%s] means %s rules", (value, name) => {
  expect(gameFromSgf(`(;RU[${value}])`).rules).toEqual(RULE_SETS[name]);
});

describe("a record that breaks the rules is shown, with a warning", () => {
  test.each([
    ["(;SZ[4:1];B[aa]\n;W[aa])", "occupied", "A1", "O . . ."],
    ["(;SZ[4:1]AB[aa]AW[ca]\n;B[ba])", "suicide", "B1", ". . O ."],
    ["(;SZ[4:2]AB[aa][bb]AW[ba][cb][da];B[ca]\n;W[ba])", "ko", "B2", "X O . O\n. X O ."],
    ["(;SZ[4:1]\n;B[zz];W[aa])", "bad-point", "B[zz]", "O . . ."],
    ["(;SZ[4:1]\n;AB[aa][D4][xx])", "bad-point", "AB[D4]", "X . . ."],
    ["\n(;SZ[4:1]KM[some])", "bad-komi", "KM[some]", ". . . ."],
  ])("%j", (text, code, detail, position) => {
    const steps = stepsOf(text);
    expect(steps.flatMap((step) => step.warnings)).toEqual([{ code, line: 2, detail }]);
    expect(steps.at(-1).game.position.toString()).toBe(position);
  });

  test("but not where its own rules allow the move", () => {
    expect(stepsOf("(;SZ[4:1]RU[NZ]AB[aa]AW[ca];B[ba])")[1].warnings).toEqual([]);
  });
});

test.each([
  ["\n(;GM[11])", "not-go", "11"],
  ["\n(;SZ[26])", "bad-size", "26"],
  ["(;\n;SZ[9:0])", "bad-size", "9:0"],
  ["\n(;SZ[large])", "bad-size", "large"],
  ["(;SZ[9]\n;B[pd])", "bad-point", "B[pd]"],
])("%j gives no game", (text, code, detail) => {
  expect(() => gameFromSgf(text)).toThrow(expect.objectContaining({ code, line: 2, detail }));
});
