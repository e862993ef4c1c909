import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { strToU8, Zip, ZipDeflate, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import {
  assumptionsOf,
  commentOf,
  gameFromSgf,
  infoOf,
  mainLine,
  MAX_SGF_BYTES,
  SgfError,
  writeSgf,
} from "../sgf/index.js";
import { ENCODED_FILES } from "../testing/encodings.js";
import { SEEDED } from "../testing/random-games.js";
import { readRecords } from "./index.js";

const GIB = String.raw`\HS
\[GAMEWHITENAME=Bo (the elder) (2K)\]
\[GAMEBLACKNAME=Ann(5K)\]
\[GAMEINFOMAIN=GTIME:600-30-3,GRLT:1,ZIPSU:115,DUM:0,GONGJE:5\]
\[GAMETAG=S0,R3,D0,G5,W1,Z115,T30-3-600,C2024:05:06:19:30\]
\HE
\GS
2 1 0
INI 0 1 3 &4 (;-)
STO 0 2 2 16 15
SKI 0 3
SKI 0 4
STO 0 5 1 0 18
\GE
STO 0 6 2 9 9
`;

const NGF = `Rated game
13
Bo the elder   2DP
Ann     5K*
www.example.org
0
0
6
20240506 [19:30]
5
Black loses by 11.5!
3
PMABBDEED
PMACWAAAA
PMADBBNNB
`;

const UGF = `# saved by a program
[Header]
Lang=SJIS
Crypt=0,PLAIN_UGF_FILE,READ_WRITE
Title=,Club evening,
Date=2024/05/06,19:30:00
Rule=CHN
Size=9
Hdcp=2,0.50
Winner=W,11.50
CoordinateType=IGS
PlayerB=Ann,5k,,
PlayerW=Bo,2k,,
[Data]
CC,B1,0,0
GG,B1,0,0
IA,W1,1,0 '00:00:31
YA,B1,2,0
EF,W2,3,0
[Figure]
.Text,1
Too low (;_;)
.#,1,1,A
.EndText
.Fig,1,1,1,9,9,,1,0
AA,B1,1,0
.Text
On a diagram
.EndText
.EndFig
[ReviewNode]
NODE,1,0,0,0
NODE,2,2,9,1
  VARIATION,
    NODE,3,1,8,1
  VARIATIONEND,
[ReviewComment]
.Comment,3
Better
`;

const SGF = "(;SZ[9]PB[Ann];B[ee])";

/** Bytes, with each <hex> in its place. */
const withBytes = (text) =>
  Buffer.from(
    text.replace(/<(\w+)>/g, (_, hex) => Buffer.from(hex, "hex").toString("latin1")),
    "latin1",
  );
const failure = (code, more = {}) => expect.objectContaining({ name: "SgfError", code, ...more });

async function factsOf(file) {
  const [root] = await readRecords(file);
  const { start, moves, komi, handicap, rules } = gameFromSgf(root);
  return {
    ...infoOf(root),
    game: `${start.width} lines, komi ${komi}, handicap ${handicap}, ${rules.scoring}`,
    stones: start.stones("black").join(" "),
    moves: moves.map(({ color, point }) => `${color[0]} ${point}`).join(", "),
    assumed: assumptionsOf(root).map(({ code }) => code),
  };
}

const COMMON = { black: "Ann", result: "W+11.5", date: "2024-05-06", assumed: [] };

test("Tygem's GIB", async () => {
  expect(await factsOf(GIB)).toEqual({
    ...COMMON,
    blackRank: "5K",
    white: "Bo (the elder)",
    whiteRank: "2K",
    time: "600",
    game: "19 lines, komi 0.5, handicap 3, territory",
    stones: "D4 D16 Q16",
    moves: "w R4, b pass, w pass, b A1",
  });
  const short = String.raw`\HS
\[GAMEINFOMAIN=GRLT:7,GONGJE:-55,LINE:9\]
\[BUSERINFO=BID:Ann ,BLV:35\]
\GS
SKI 0 2
\GE`;
  expect(await factsOf(short)).toMatchObject({
    black: "Ann",
    blackRank: "9p",
    result: "B+T",
    game: "9 lines, komi -5.5, handicap 0, territory",
    moves: "b pass",
  });
  expect(await readRecords(GIB + short)).toHaveLength(2);
});

test("WBaduk's NGF", async () => {
  expect(await factsOf(NGF)).toEqual({
    ...COMMON,
    blackRank: "5k",
    white: "Bo the elder",
    whiteRank: "2p",
    event: "Rated game",
    place: "www.example.org",
    game: "13 lines, komi 6.5, handicap 0, territory",
    stones: "",
    moves: "b C10, w pass, b A1",
  });
  expect(await factsOf(NGF.replace("0\n0\n6", "3\n0\n0"))).toMatchObject({
    game: "13 lines, komi 0, handicap 3, territory",
    stones: "D4 D10 K10",
  });
  const old = ["Cup", "乙 初段", "甲 五段", "", "", "2006-9-5", 19, 0, 0, 6, 1]
    .map((line) => `GI${line}\n`)
    .join("");
  expect(await factsOf(`${old}PMABBREER\nGI1\nIDB[1] 黑中盘胜[EndTxt]`)).toMatchObject({
    black: "甲",
    whiteRank: "初段",
    date: "2006-09-05",
    result: "B+R",
    game: "19 lines, komi 6.5, handicap 0, territory",
    moves: "b R16",
  });
});

test.each([
  ["White wins by  resign!", "W+R"],
  ["White loses on time", "B+T"],
  ["흑 3집반 승", "B+3.5"],
  ["백 불계승", "W+R"],
  ["Void", undefined],
])("an NGF result of %j is %s", async (sentence, result) => {
  expect((await factsOf(NGF.replace(/Black loses.*/, sentence))).result).toBe(result);
});

test("Pandanet's UGF", async () => {
  expect(await factsOf(UGF)).toEqual({
    ...COMMON,
    blackRank: "5k",
    white: "Bo",
    whiteRank: "2k",
    event: "Club evening",
    game: "9 lines, komi 0.5, handicap 2, area",
    stones: "C3 G7",
    moves: "w J1, b pass, w E6",
  });
  const [root] = await readRecords(UGF);
  expect(writeSgf(root).replaceAll("\n", "")).toContain(
    ";W[ii]C[Too low (;_;)](;B[];W[ed])(;B[hi]C[Better]))",
  );
  expect((await factsOf(UGF.replace("=IGS", "=JPN"))).moves).toBe("w J9, b pass, w E4");
  await expect(readRecords(UGF.replace("0,PLAIN", "1,CRYPT"))).rejects.toEqual(failure("encrypted"));
});

describe.each([
  ["GIB", GIB, "STO 0 5", "STO 0 5 1", 13],
  ["NGF", NGF, "PMAD", "PMADB", 15],
  ["UGF", UGF, "[Data]", "[Data]\nCC,B", 15],
])("a file in %s", (_name, text, cutBefore, cutAfter, line) => {
  test.each([
    [
      "with Windows' line ends and a byte-order mark",
      (file) => strToU8(`\ufeff${file.replaceAll("\n", "\r\n")}`),
    ],
    ["with a Mac's old line ends", (file) => file.replaceAll("\n", "\r")],
    ["in UTF-16", (file) => Buffer.from(`\ufeff${file}`, "utf16le")],
    ["quoted in a mail", (file) => `Ann wrote:\n\n${file.replace(/^/gm, "> ")}\nThanks`],
    ["packed with gzip", (file) => gzipSync(file)],
  ])("reads the same %s", async (_how, change) => {
    expect(await factsOf(change(text))).toEqual(await factsOf(text));
  });

  test("says that it is unfinished, or names the line that is cut", async () => {
    expect((await factsOf(text.slice(0, text.indexOf(cutBefore)))).assumed).toEqual(["unfinished"]);
    const cut = text.slice(0, text.indexOf(cutAfter) + cutAfter.length);
    await expect(readRecords(cut)).rejects.toEqual(failure("unexpected-character", { line }));
  });

  test("gives a game or an SgfError, however it is damaged", async () => {
    const patch = fc.tuple(fc.nat(text.length), fc.nat(12), fc.stringMatching(/^[-\dABWZ,=\n ]{0,4}$/));
    const property = fc.asyncProperty(fc.array(patch, { maxLength: 4 }), async (patches) => {
      const damaged = patches.reduce(
        (file, [at, cut, put]) => file.slice(0, at) + put + file.slice(at + cut),
        text,
      );
      await readRecords(damaged)
        .then(([root]) => [mainLine(root), writeSgf(root)])
        .catch((error) => expect(error).toBeInstanceOf(SgfError));
    });
    await fc.assert(property, { ...SEEDED, numRuns: 300 });
  });
});

test.each([
  ["CP949", GIB, "<c0ccbcbcb5b9>", "이세돌"],
  ["GBK", GIB, "<d6dcd0a1c3f7>", "周小明"],
  ["GBK", NGF, "<d6dcd0a1c3f7>", "周小明"],
  ["the Shift_JIS that Lang names", UGF, "<b1ddd9>", "ｱﾝﾙ"],
])("a name in %s", async (_charset, text, bytes, name) => {
  expect((await factsOf(withBytes(text.replace("Ann", bytes)))).black).toBe(name);
});

test.each(ENCODED_FILES)("SGF in %s", async (_name, file, comment) => {
  expect(commentOf((await readRecords(file))[0])).toBe(comment);
});

test("an SGF comment may quote another format", async () => {
  expect((await factsOf("(;SZ[9]C[\n\\\\HS\nPMABBDEED\n];B[ee])")).moves).toBe("b E5");
});

describe("archives", () => {
  const zip = (files, options) =>
    zipSync(
      Object.fromEntries(Object.entries(files).map(([name, file]) => [name, Buffer.from(file)])),
      options,
    );
  const sizesIn = async (file) => (await readRecords(file)).map((root) => root.properties.SZ[0]);

  test.each([0, 6])("give every record in a zip packed at level %i, and nothing else", async (level) => {
    const files = {
      "README.txt": "Our games (all of them)",
      "games/": "",
      "games/1.GIB": GIB,
      "__MACOSX/games/._1.GIB": "(;SZ[2])",
      "games/photo.png": "(;SZ[3])",
      "games/2.sgf.gz": gzipSync(SGF),
      "more.zip": zip({ "3.ngf": NGF }),
    };
    expect(await sizesIn(zip(files, { level }))).toEqual(["19", "9", "13"]);
  });

  test("also one that a server streamed, with the sizes after the files", async () => {
    const pieces = [];
    const stream = new Zip((_, piece) => pieces.push(piece));
    for (const [name, text] of Object.entries({ "1.sgf": SGF, "a.pdf": GIB, "2.ngf": NGF })) {
      const file = new ZipDeflate(name);
      stream.add(file);
      file.push(strToU8(text), true);
    }
    stream.end();
    expect(await sizesIn(Buffer.concat(pieces))).toEqual(["9", "13"]);
  });

  test("a broken record is named, and the others open", async () => {
    const [root] = await readRecords(zip({ "1.sgf": "(;C[", "2.sgf": SGF }));
    expect(assumptionsOf(root)).toEqual([{ code: "skipped", detail: "1.sgf" }]);
  });

  const games = Array.from({ length: 3000 }, (_, index) => `(;GN[${index ** 3}])`).join("");
  const half = Buffer.alloc(MAX_SGF_BYTES / 2 + 1, " ");

  test.each([
    ["a broken record alone", () => zip({ "1.sgf": "(;C[" }), "unclosed-value"],
    ["no record", () => zip({ "a.txt": "Hello" }), "no-record"],
    ["nothing", () => zip({}), "no-record"],
    ["half a zip", () => zip({ "1.sgf": games }).subarray(0, 9000), "bad-archive"],
    [
      "half a gzip",
      () => gzipSync(games).subarray(0, 9000),
      expect.stringMatching(/^(bad-archive|unclosed-value)$/),
    ],
    ["archives three deep", () => gzipSync(gzipSync(gzipSync(games))), "no-record"],
    ["a gigabyte", () => Buffer.concat(Array(64).fill(gzipSync(half))), "too-large"],
    ["too much in all", () => zip({ "1.gz": gzipSync(half), "2.gz": gzipSync(half) }), "too-large"],
    [
      "too many files",
      () => zip(Object.fromEntries(Array.from({ length: 10_001 }, (_, n) => [`${n}.sgf`, ""])), { level: 0 }),
      "bad-archive",
    ],
  ])("%s is refused", async (_name, make, code) => {
    await expect(readRecords(make())).rejects.toEqual(failure(code));
  });

  test("the size that a zip states is not believed", async () => {
    const lying = Buffer.from(zip({ "1.sgf": Buffer.concat([half, half]) }, { level: 1 }));
    lying.writeUInt32LE(100, 22);
    await expect(readRecords(lying)).rejects.toEqual(failure("too-large"));
  });
});
