// How long <go-board> and <go-game> take to show a move on a full board, and a page to draw fifty boards.
import { allPoints, Game } from "@hinoki-go/rules";
import { gameToRecord, writeSgf } from "@hinoki-go/rules/sgf";
import type { CDPSession, Page } from "playwright-core";
import { startHost } from "../tests/board/testing/host-page.js";
import { launchBrowser } from "../tests/support/browser.js";

const SLOWDOWN = 4;
const MOVES = 30;
/** Long enough for the stone before to settle. */
const PAUSE_MS = 220;
const BOARDS = 50;

/** Scattered legal moves, until about five points in six hold a stone. */
function crowdedGame(seed: number): Game {
  let game = Game.start({ size: 19 });
  while (game.moveNumber < 340) {
    const legal = allPoints(game.position).filter((point) => !game.refusal(point));
    game = game.play(legal[(seed = (seed * 48271) % 2147483647) % legal.length]!);
  }
  return game;
}

const crowdedRecord = (seed: number): string => writeSgf(gameToRecord(crowdedGame(seed)));

/** An element, and the scripts that bring it to its first timed move and then show each next one. */
interface Subject {
  markup: string;
  prepare: string;
  showMove: string;
}

const FIRST_MOVE = 340 - 2 * MOVES;

const VIEWER: Subject = {
  markup: `<go-board coordinates move="${FIRST_MOVE}" sgf="${crowdedRecord(1)}"></go-board>`,
  prepare: `window.board = document.querySelector("go-board");`,
  showMove: "board.move = Number(board.move) + 1; await board.updateComplete;",
};

const BARE: Subject = {
  markup: VIEWER.markup,
  prepare: `const viewer = document.querySelector("go-board");
    viewer.move = "last";
    await viewer.updateComplete;
    window.games = [];
    for (let game = viewer.shownGame; game.moveNumber >= ${FIRST_MOVE}; game = game.previous) games.push(game);
    window.board = Object.assign(document.createElement("go-board"), { coordinates: true, game: games.pop() });
    viewer.replaceWith(board);`,
  showMove: "board.game = games.pop(); await board.updateComplete;",
};

/** The least that any board on a canvas could do. It shows how much of a figure is the browser's and the machine's. */
const ONE_DOT: Subject = {
  markup: VIEWER.markup,
  prepare: `window.pen = document.querySelector("go-board").shadowRoot.querySelector("[part=stones]").getContext("2d");`,
  showMove: "pen.fillRect(9 * times.length, 9, 9, 9);",
};

const CLICK_NEXT = `board.shadowRoot.querySelector('[aria-label^="' + points.shift() + ',"]').click();
  await game.updateComplete;
  await board.updateComplete;`;

const GAME: Subject = {
  markup: '<script type="module" src="/embed/hinoki.js"></script><go-game size="19" coordinates></go-game>',
  prepare: `window.points = ${JSON.stringify(crowdedGame(1).moves.map(({ point }) => point))};
    window.game = document.querySelector("go-game");
    window.board = game.shadowRoot.querySelector("go-board");
    for (let move = 0; move < ${FIRST_MOVE}; move++) { ${CLICK_NEXT} }`,
  showMove: CLICK_NEXT,
};

/** The editor on 50,000 nodes: the same 340 moves as many variations. */
const editing = (showMove: string): Subject => ({
  markup: "<go-board editable coordinates></go-board>",
  prepare: `window.board = document.querySelector("go-board");
    const line = ${JSON.stringify(crowdedRecord(1).replace(/^[^\n]*/, "("))};
    board.sgf = "(;SZ[19]" + line.repeat(148) + ")";
    board.move = ${FIRST_MOVE};
    await board.updateComplete;
    window.pass = board.shadowRoot.querySelector("[part=actions] :nth-child(2)");`,
  showMove: `${showMove} await board.updateComplete;`,
});

/** The CPU time of the page's main thread so far, which other work on the machine does not lengthen. */
async function threadMs(devTools: CDPSession): Promise<number> {
  const { metrics } = await devTools.send("Performance.getMetrics");
  return metrics.find(({ name }) => name === "ThreadTime")!.value * 1000;
}

async function openPage(width: number, deviceScaleFactor: number): Promise<[Page, CDPSession]> {
  const page = await browser.newPage({ viewport: { width, height: 800 }, deviceScaleFactor });
  return [page, await page.context().newCDPSession(page)];
}

const median = (values: number[]): string => values.sort((a, b) => a - b)[values.length >> 1]!.toFixed(1);

/**
 * Times each move from the start of a frame, through script, style, layout and paint, to the first task after it.
 * The loop runs in the page, so that the driver's own scripts are not among what is timed.
 */
function stepThrough(page: Page, { showMove }: Subject): Promise<number[]> {
  return page.evaluate<number[]>(`(async () => {
    const times = [];
    while (times.length < ${MOVES}) {
      await new Promise((done) => setTimeout(done, ${PAUSE_MS}));
      await new Promise(requestAnimationFrame);
      const began = performance.now();
      console.timeStamp();
      ${showMove}
      await scheduler.postTask(() => console.timeStamp(), { priority: "user-blocking" });
      times.push(performance.now() - began);
    }
    return times;
  })()`);
}

/** The thread's CPU time between each pair of time stamps in a trace. */
function betweenStamps(trace: Buffer): number[] {
  const { traceEvents } = JSON.parse(trace.toString()) as { traceEvents: { name: string; tts: number }[] };
  const stamps = traceEvents.filter(({ name }) => name === "TimeStamp").map(({ tts }) => tts / 1000);
  return stamps.flatMap((stamp, index) => (index % 2 ? [stamp - stamps[index - 1]!] : []));
}

async function showMoves(
  name: string,
  subject: Subject,
  width: number,
  deviceScaleFactor: number,
): Promise<void> {
  const [page, devTools] = await openPage(width, deviceScaleFactor);
  await host.show(page, subject.markup);
  await page.locator("[role=gridcell]").first().waitFor();
  await page.evaluate(`(async () => { ${subject.prepare} })()`);
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await devTools.send("Performance.enable");
  const began = await threadMs(devTools);
  await stepThrough(page, subject);
  const whole = ((await threadMs(devTools)) - began) / MOVES;
  const cpu = betweenStamps(await browser.stopTracing());
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const wall = await stepThrough(page, subject);
  console.log(
    `${name}: ${median(wall)} ms with the CPU slowed ${SLOWDOWN}×; unslowed, ${median(cpu)} ms of main-thread CPU time, ` +
      `and ${whole.toFixed(1)} ms with all that follows in later frames`,
  );
  await page.close();
}

const ALL_DRAWN = `new Promise(function check(done) {
  const isDrawn = (board) => board.shownGame.moveNumber && board.shadowRoot.querySelector("[part=stones]").width;
  requestAnimationFrame(() => setTimeout(() =>
    [...document.querySelectorAll("go-board")].every(isDrawn) ? done(performance.now()) : check(done)));
})`;

async function drawMany(): Promise<void> {
  const boards = Array.from(
    { length: BOARDS },
    (_, index) => `<go-board move="200" sgf="${crowdedRecord(index + 1)}"></go-board>`,
  );
  const [cpu, wall]: [number[], number[]] = [[], []];
  for (let run = 0; run < 3; run++) {
    const [page, devTools] = await openPage(1280, 1);
    await devTools.send("Performance.enable");
    await host.show(page, boards.join(""), "main{display:grid;grid-template-columns:repeat(4,1fr);gap:8px}");
    wall.push(await page.evaluate<number>(ALL_DRAWN));
    cpu.push(await threadMs(devTools));
    await page.close();
  }
  console.log(
    `${BOARDS} records of 19×19 at move 200: all drawn ${median(wall)} ms after navigation, ` +
      `with ${median(cpu)} ms of main-thread CPU time`,
  );
}

/** A word from the names of the measures that are wanted. */
const [only = ""] = process.argv.slice(2);
const [browser, host] = await Promise.all([launchBrowser(), startHost()]);
try {
  const subjects = {
    "A move": BARE,
    "A move in a record": VIEWER,
    "A move in <go-game>": GAME,
    "A step in the editor": editing("board.cursor = board.cursor.step(1);"),
    "A new move in the editor": editing("pass.click();"),
    "One dot": ONE_DOT,
  };
  for (const [name, subject] of Object.entries(subjects)) {
    if (!name.includes(only)) continue;
    await showMoves(`${name}, desktop`, subject, 1280, 1);
    await showMoves(`${name}, phone`, subject, 390, 3);
  }
  if (!only) await drawMany();
} finally {
  host.close();
  await browser.close();
}
