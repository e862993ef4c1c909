import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { dailyPuzzleId } from "@hinoki-go/board-element/puzzles";
import { packRecord } from "@hinoki-go/party/protocol";
import { GameRecord } from "@hinoki-go/rules/record";
import { readSgfText } from "@hinoki-go/rules/sgf";
import { afterAll, describe, expect, test, vi } from "vitest";
import { RateLimits, RATES } from "../http/rate-limits.js";
import { OperatorError } from "../operator/operator-error.js";
import { CardThread } from "./card-thread.js";
import { cardSvg } from "./card.js";
import { diagram } from "./diagram-command.js";
import { pictureRoutes } from "./picture-routes.js";
import { toPng } from "./png.js";

const GAME = "(;SZ[9]PB[Łucja <b>]BR[3k]PW[本因坊];B[ee];W[ce];B[dg](;W[ge])(;W[cc];B[dd]))";
const sizeOfPng = (png) => [16, 20].map((at) => Buffer.from(png).readUInt32BE(at));
const stonesIn = (svg) => /<desc>(.*)<\/desc>/.exec(svg)[1];
const card = (subject, place = {}, language = "en") => cardSvg({ subject, place, language });

describe("a card", () => {
  test("shows the end of a record, or the place that the link names", async () => {
    const shown = async (place) => stonesIn(await card({ kind: "board", sgf: GAME }, place));
    expect(await shown({})).toBe("Black: D3 E5. White: C5 G5");
    expect(await shown({ move: "last" })).toBe("Black: D3 E5. White: C5 G5");
    expect(await shown({ move: "1" })).toBe("Black: E5");
    expect(await shown({ node: "5" })).toBe("Black: D3 E5. White: C5 C7");
    expect(await shown({ figure: "2-3" })).toBe("Black: E5. White 2 C5, 3 D3");
    expect(await shown({ view: "A1-D5" })).toBe("Black: D3. White: C5");
  });

  test("of a study shows what is presented, the end before that has begun, or the place that the link names", async () => {
    const record = packRecord(GameRecord.from(readSgfText(GAME)[0]));
    const shown = async (node, place?) =>
      stonesIn(await card({ kind: "study", record, focus: { node } }, place));
    expect(await shown(5)).toBe("Black: D3 E5. White: C5 C7");
    expect(await shown(0)).toBe("Black: D3 E5. White: C5 G5");
    expect([await shown(5, { move: "1" }), await shown(5, { node: "1" })]).toEqual([
      "Black: E5",
      "Black: E5",
    ]);
  });

  test("is 1200×630, keeps names as text, and leaves out one that the font cannot write", async () => {
    const svg = await card({ kind: "review", sgf: GAME }, {}, "de");
    expect(svg).toContain(">Łucja &lt;b&gt;</text>");
    expect(svg).toContain(">Weiß</text>");
    expect(sizeOfPng(await toPng(svg))).toEqual([1200, 630]);
  });

  test("of a puzzle is the same whatever its answer, marks and comments are", async () => {
    const puzzle = (rest) =>
      card({ kind: "puzzle", sgf: `(;SZ[9];AB[ca][cb]AW[ba][bb]PL[B]${rest})` }, { move: "1" });
    const svg = await puzzle("LB[aa:A]CR[ab]FG[257:Play A]C[Play A];B[aa]C[RIGHT]");
    expect(svg).toBe(await puzzle(";B[ab]C[RIGHT]"));
    expect(stonesIn(svg)).toBe("Black: C8 C9. White: B8 B9");
    const shipped = { kind: "shipped-puzzle", id: "3-1" };
    expect(await card(shipped, { move: "1", figure: "all" })).toBe(await card(shipped));
  });
});

test("a PNG has its text, in each script of the font", async () => {
  const written = (text) =>
    toPng(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 20"><text y="15">1${text}</text></svg>`);
  const pictures = await Promise.all(["", "2", "ł", "Ж", "Ω", "碁"].map(written));
  expect(new Set(pictures.map(String)).size).toBe(6);
});

describe("/pictures", () => {
  function site(draw = async () => new Uint8Array([1])) {
    const clock = { now: Date.UTC(2027, 0, 4) };
    const limits = new RateLimits(() => clock.now);
    const players = { black: { name: "Ann", rank: "3k" }, white: { name: "Ben", rank: "1d" } };
    const games = {
      over: { id: "over", status: "finished", events: ["stored"], ...players },
      live: { id: "live", status: "running", ...players },
      soon: { id: "soon", status: "set-up" },
    };
    const sources = {
      log: { error: vi.fn() },
      now: () => clock.now,
      spend: () => limits.spend("picturesByAddress", "visitor"),
      findGame: async (id) => games[id],
      eventsOfRunningGame: async () => ["from the room"],
      draw: vi.fn(draw),
    };
    const routes = pictureRoutes(sources);
    const subjects = () => sources.draw.mock.calls.map(([{ subject }]) => subject);
    return { clock, subjects, get: async (path) => routes.request(`/pictures/${path}`) };
  }

  test("draws a picture once for all who ask, and a running game's again after a while", async () => {
    const { clock, subjects, get } = site();
    const paths = ["game/over.png", "game/over.png?utm=1", "game/live.png", "game/live.png"];
    const answers = await Promise.all(paths.map(get));
    expect(answers.map(({ headers }) => headers.get("cache-control").split("=")[1])).toEqual([
      "3600",
      "3600",
      "30",
      "30",
    ]);
    clock.now += 31_000;
    await Promise.all(paths.map(get));
    expect(subjects().map(({ events }) => events[0])).toEqual(["stored", "from the room", "from the room"]);
  });

  test("knows the puzzle of each day", async () => {
    const { subjects, get } = site();
    await get("daily.png");
    await get("daily.png?date=2027-02-01");
    expect(subjects().map(({ id }) => id)).toEqual(["2027-01-04", "2027-02-01"].map(dailyPuzzleId));
  });

  test("leads to the site's own picture where there is no position", async () => {
    const { get } = site(async () => undefined);
    for (const path of ["game/soon.png", "game/none.png", "puzzle/9-9.png", "board.png?sgf=broken"])
      expect((await get(path)).headers.get("location")).toBe("/preview.png");
    expect((await get("nothing.png")).status).toBe(404);
    expect((await get("board.png")).status).toBe(400);
  });

  test("limits new pictures, and not those that are kept", async () => {
    const { get } = site();
    for (let move = 0; move < RATES.picturesByAddress.count; move++)
      expect((await get(`game/over.png?move=${move}`)).status).toBe(200);
    expect((await get("game/over.png")).status).toBe(429);
    expect((await get("game/over.png?move=3")).status).toBe(200);
  });

  test("refuses at once when too many wait, and keeps no failure", async () => {
    let fail;
    const stuck = new Promise((_, reject) => (fail = reject));
    const { subjects, get } = site(() => stuck);
    const waiting = Array.from({ length: 16 }, (_, move) => get(`game/over.png?move=${move}`));
    expect((await get("game/over.png")).status).toBe(503);
    fail(new Error("The thread ended."));
    expect((await Promise.all(waiting))[0].status).toBe(500);
    await get("game/over.png?move=0");
    expect(subjects()).toHaveLength(17);
  });
});

test("the thread is started again after a drawing has ended it", async () => {
  const script = `import { parentPort as port } from "node:worker_threads";
    port.on("message", (request) => { if (request === "bad") throw new Error("Broken."); port.postMessage(request); });`;
  const thread = new CardThread(new URL(`data:text/javascript,${encodeURIComponent(script)}`));
  const drawn = await Promise.allSettled(["one", "bad", "two"].map((request) => thread.draw(request)));
  await thread.stop();
  expect(drawn.map(({ value, reason }) => value ?? reason.message)).toEqual(["one", "Broken.", "two"]);
});

describe("hinoki-go diagram", () => {
  const folder = mkdtempSync(join(tmpdir(), "hinoki-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "game.sgf"), GAME);
  writeFileSync(join(folder, "two.gz"), gzipSync(`${GAME}(;SZ[5]CA[UTF-8]LB[aa:あ])`));
  writeFileSync(join(folder, "notes.txt"), "No game.");
  const run = (line, warn = () => {}) =>
    diagram(
      line.split(" ").map((word) => (word.includes(".") ? join(folder, word) : word)),
      warn,
    );

  test("writes SVG and PNG", async () => {
    await run("game.sgf --moves 2-3 --style print --out a.svg");
    expect(stonesIn(readFileSync(join(folder, "a.svg"), "utf8"))).toBe("Black: E5. White 2 C5, 3 D3");
    await run("game.sgf --moves 2 --out a.PNG");
    expect(sizeOfPng(readFileSync(join(folder, "a.PNG")))).toEqual([856, 856]);
  });

  test("says which game it drew, and what the font lacks", async () => {
    const warnings = [];
    await run("two.gz --game 2 --out b.png", (warning) => warnings.push(warning));
    expect(warnings).toEqual([expect.stringContaining("game 2 of 2"), expect.stringContaining("lacks あ.")]);
  });

  test.each([
    ["game.sgf", "--out must"],
    ["game.sgf --out c.jpg", "--out must"],
    ["--out c.svg", "one record"],
    ["game.sgf --out c.svg --colour", "Unknown option"],
    ["game.sgf --out c.svg --style ink", "teahouse, moon-garden, print"],
    ["game.sgf --out c.svg --moves 9-12", "ends at move 4"],
    ["game.sgf --out c.svg --game 2", "from 1 to 1"],
    ["game.sgf --out none/c.svg", "Cannot write"],
    ["game.sgf --out c.png --font notes.txt", "is no TTF"],
    ["none.sgf --out c.svg", "no such file"],
    ["notes.txt --out c.svg", "Cannot read"],
  ])("refuses %s", async (line, message) => {
    const error = await run(line).catch((error) => error);
    expect(error).toBeInstanceOf(OperatorError);
    expect(error.message).toContain(message);
    expect(["c.svg", "c.png"].some((name) => existsSync(join(folder, name)))).toBe(false);
  });
});
