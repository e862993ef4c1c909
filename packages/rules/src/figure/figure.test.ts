import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { allPoints, Game } from "../index.js";
import { Cursor } from "../record/index.js";
import { gameToRecord, readSgfText } from "../sgf/index.js";
import { playChoices, SEEDED, smallGames } from "../testing/random-games.js";
import { captionOf, FIGURE_STYLES, figuresOf, figureSvg, positionFigure } from "./index.js";

const open = (sgf) => Cursor.open(readSgfText(sgf)[0]);
const figures = (sgf, moves?) => figuresOf(open(sgf), moves);
const numbers = ({ stones }) =>
  Object.fromEntries(stones.flatMap(({ point, number }) => (number ? [[number, point]] : [])));
const titles = (list) => list.map((figure) => captionOf(figure).title);
const notes = (figure) => captionOf(figure).notes;

/** Black 7 takes the ko, White 10 takes it back, and 11 passes. */
const ko = (root = "") =>
  `(;SZ[9]${root};B[ba];W[ca];B[ab];W[db];B[bc];W[bb];B[ii];W[cc];B[cb];W[gg];B[hh];W[bb];B[])`;
const longGame = (moves) =>
  playChoices(
    { size: 19 },
    Array.from({ length: moves }, (_, index) => (((index + 1) * 7919) % 4093) * 16),
  );

describe("a stretch of moves", () => {
  test("keeps captured stones, and lists the moves that have no stone of their own", () => {
    const [figure] = figures(ko(), "1-13");
    expect(numbers(figure)).toMatchObject({ 1: "B9", 6: "B8", 9: "C8" });
    expect(captionOf(figure)).toEqual({ title: "Moves 1–13", notes: ["12 at 6", "13 passes"] });
  });

  test("gives a letter to an earlier stone that is played on, and none that the record uses", () => {
    const [figure] = figures(ko().replace("B[cb]", "B[cb]LB[ee:A]"), "9-12");
    expect(notes(figure)).toEqual(["12 at b"]);
    expect(figure.marks).toContainEqual({ point: "B8", type: "label", text: "b" });
    expect(figure.stones).toContainEqual({ point: "B8", color: "white" });
  });

  test("ends with the record, and a single number is the position after that move", () => {
    expect(titles([...figures(ko(), "10-99"), ...figures(ko(), " 10 – ")])).toEqual([
      "Moves 10–13",
      "Moves 10–13",
    ]);
    const [position] = figures(ko(), "9");
    expect([numbers(position), position.lastMove, position.stones.length]).toEqual([{}, "C8", 8]);
    expect(figures("(;SZ[9];AB[aa];B[bb])", "0")[0].stones).toEqual([{ point: "A9", color: "black" }]);
  });

  test("follows the cursor's variation", () => {
    const cursor = open("(;SZ[9];B[aa](;W[bb])(;W[cc];B[dd]))").to(3);
    expect(numbers(figuresOf(cursor)[0])).toEqual({ 1: "A9", 2: "C7", 3: "D6" });
  });

  test("numbers a move in the root, and two in one node", () => {
    expect(numbers(figures("(;SZ[9]B[aa];W[bb]B[cc])")[0])).toEqual({ 1: "A9", 2: "B8", 3: "C7" });
  });

  test("gathers marks, except on numbered stones and labels that have moved on", () => {
    const [{ marks }] = figures("(;SZ[9]AW[ee]TR[ee];B[aa]CR[aa]LB[cc:A];W[bb]LB[dd:A])");
    expect(marks).toEqual([
      { point: "E5", type: "triangle" },
      { point: "D6", type: "label", text: "A" },
    ]);
  });

  test.each([
    ["soon", "bad-moves"],
    ["9-3", "bad-moves"],
    ["-4", "bad-moves"],
    ["0-0", "bad-moves"],
    ["14-20", "no-such-move"],
    ["14", "no-such-move"],
  ])("%s is refused", (moves, code) => {
    expect(() => figures(ko(), moves)).toThrow(expect.objectContaining({ code }));
  });

  test("has a limit", () => {
    const passes = `(;SZ[9]${";B[];W[]".repeat(1001)})`;
    expect(figures(passes, "1-2000")).toHaveLength(1);
    expect(() => figures(passes)).toThrow("more than 2,000 moves");
    expect(() => figures(`(${";FG[]".repeat(101)})`)).toThrow("100 figures");
  });

  test("tells a reader every move: playing them by its numbers and notes gives the game", () => {
    const check = (game, start) => {
      fc.pre(game.moveNumber > 0);
      const first = 1 + (start % game.moveNumber);
      const [figure] = figuresOf(Cursor.open(gameToRecord(game)), `${first}-`);
      const read = numbers(figure);
      const labelled = Object.fromEntries(figure.marks.map(({ text, point }) => [text, point]));
      for (const { number, kind, place } of figure.notes)
        read[number] = kind === "pass" ? "pass" : (read[place] ?? labelled[place] ?? place);
      expect(Object.values(read)).toEqual(game.moves.slice(first - 1).map(({ point }) => point));
      let before = game;
      while (before.moveNumber >= first) before = before.previous;
      const standing = figure.stones.filter(({ number }) => !number);
      expect(Game.start({ size: figure.size }).position.edit(sorted(standing)).equals(before.position)).toBe(
        true,
      );
    };
    const sorted = (stones) =>
      Object.fromEntries(
        ["black", "white"].map((side) => [
          side,
          stones.filter(({ color }) => color === side).map(({ point }) => point),
        ]),
      );
    fc.assert(fc.property(smallGames, fc.nat(), check), SEEDED);
  });
});

describe("a whole game", () => {
  test("is split every 50 moves", () => {
    expect(titles(figuresOf(Cursor.open(gameToRecord(longGame(120)))))).toEqual([
      "Figure 1 (1–50)",
      "Figure 2 (51–100)",
      "Figure 3 (101–120)",
    ]);
  });

  test("is split at FG, which names a figure, and where stones are set up", () => {
    const sgf = "(;SZ[9];B[aa];W[bb];FG[257:The cut]B[cc];W[dd];AE[aa];B[aa];FG[32768:Last]W[ee])";
    expect(titles(figures(sgf))).toEqual(["Figure 1 (1–2)", "The cut (3–4)", "Figure 3 (5)", "Last (6)"]);
    expect(titles(figures(sgf, "3-4"))).toEqual(["The cut (3–4)"]);
    expect(titles(figures(sgf, "1-2"))).toEqual(["Moves 1–2"]);
  });

  test("without moves is its position", () => {
    expect(figures("(;SZ[9]AB[aa]TR[aa])")).toMatchObject([{ stones: [{ point: "A9" }], marks: [{}] }]);
  });
});

describe("the record's wishes", () => {
  test("FG's flags switch things off, as in the two examples of FF[4]", () => {
    const [book] = figures(ko("FG[257:Ko]"));
    expect(book).toMatchObject({ coordinates: false, starPoints: true, name: "Ko" });
    expect([book.stones, book.notes]).toEqual([figures(ko())[0].stones, figures(ko())[0].notes]);
    expect(figures(ko("FG[260:Ko]"))[0]).toMatchObject({ coordinates: true, notes: [] });
    const [removed] = figures(ko("FG[515:Ko]"));
    expect(removed).toMatchObject({ coordinates: false, starPoints: false, name: undefined });
    expect(notes(removed)).toEqual(["6 at 12", "9 at a", "13 passes"]);
  });

  test("MN renumbers, and a number that two stones bear is not referred to", () => {
    expect(numbers(figures("(;SZ[9];B[aa];MN[41]W[bb];B[cc])", "3-3")[0])).toEqual({ 42: "C7" });
    expect(notes(figures(ko().replace("B[ii]", "MN[6]B[ii]"))[0])[0]).toBe("11 at B8");
  });

  test.each([
    [32, 32],
    [102, 2],
    [67, 67],
    [154, 54],
  ])("PM[2] prints a figure that begins with move %i from %i on, as in FF[4]", (move, printed) => {
    const [figure] = figures(`(;SZ[9]PM[2];MN[${move}]B[aa];W[bb])`);
    expect(numbers(figure)).toEqual({ [printed]: "A9", [printed + 1]: "B8" });
  });

  test("PM[2] counts from the last hundred, and PM[0] prints no numbers", () => {
    const [figure] = figures("(;SZ[9]PM[2];MN[199]B[aa];W[bb];B[cc])");
    expect([numbers(figure), figure.moves]).toEqual([{ 99: "A9", 100: "B8", 101: "C7" }, [199, 201]]);
    const [bare] = figures(ko("PM[0]"));
    expect([numbers(bare), bare.notes, bare.stones.length]).toEqual([{}, [], 10]);
  });

  test.each([
    [32, 32],
    [102, 2],
    [67, 67],
    [142, 42],
    [200, 100],
  ])("PM[2] begins a figure from move %i with %i", (first, printed) => {
    expect(numbers(figures(`(;SZ[9]PM[2];MN[${first}]B[aa])`)[0])).toEqual({ [printed]: "A9" });
  });

  test("VW crops, until it is lifted", () => {
    const [figure] = figures(ko("VW[aa:ee]"), "1-8");
    expect(notes(figure)).toEqual(["7 elsewhere"]);
    expect(figureSvg(figure, { caption: false })).toContain('viewBox="0 0 220 220"');
    expect(figureSvg(figure)).not.toContain(">7</text>");
    expect(figures("(;SZ[9]VW[aa:ee];B[aa]VW[])")[0].view).toEqual([]);
  });
});

describe("as SVG", () => {
  test("each number stands on its stone", () => {
    const svg = figureSvg(figures("(;SZ[9];B[ca];W[ab])"), { style: "print" });
    expect(svg).toContain('<circle cx="110" cy="30" r="19.2"/>');
    expect(svg).toContain('<circle cx="30" cy="70" r="19.2" fill="#fff"/>');
    expect(svg).toMatch(/<g fill="#fff"[^>]*><text x="110" y="30">1</);
    expect(svg).toMatch(/<g fill="#000"[^>]*><text x="30" y="70">2</);
    expect(svg).toContain("<desc>Black 1 C9, 2 A8</desc>");
  });

  test("print has only black and white", () => {
    expect(new Set(figureSvg(figures(ko()), { style: "print" }).match(/#\w+/g))).toEqual(
      new Set(["#000", "#fff"]),
    );
  });

  test("a record's text stays text", () => {
    const svg = figureSvg(figures('(;SZ[9]FG[0:</text><script>"&\u0001\ud800]LB[aa:<b>];B[bb])'));
    expect(svg).not.toMatch(/<script|<b>|[\p{Cc}\p{Cs}](?<!\n)|&(?!#\d+;)/u);
    expect(svg).toContain(">&#60;b&#62;</text>");
  });

  test("a position shows territory, arrows and dimmed stones", () => {
    const figure = positionFigure(open("(;SZ[9]AB[aa]AW[bb][ee]TB[bb][cc]AR[aa:dd][aa:zz]DD[ee])"));
    expect([figure.territory.length, figure.lines.length]).toEqual([2, 1]);
    expect(figureSvg(figure)).toMatch(/<g opacity=".4">(<use[^>]+>){2}<\/g>/);
  });

  test.each(FIGURE_STYLES)("300 moves on 19×19 in %s are under 30 kB", (style) => {
    const [figure] = figuresOf(Cursor.open(gameToRecord(longGame(300))), "1-300");
    expect(figure.stones.length).toBeGreaterThan(allPoints(figure.size).length * 0.75);
    expect(Buffer.byteLength(figureSvg(figure, { style, coordinates: true }))).toBeLessThan(30_000);
  });
});
