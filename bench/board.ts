// How long <go-board> and <go-game> take to show a move on a full board, and a page to draw fifty boards.
import { allPoints, Game } from "@hinoki-go/rules";
import { gameToRecord, writeSgf } from "@hinoki-go/rules/sgf";
import type { CDPSession, Page } from "playwright-core";
import { startHost } from "../tests/board/testing/host-page.js";
import { launchBrowser } from "../tests/support/browser.js";

const SLOWDOWN = 4;
const MOVES = 30;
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

/** The CPU time of the page's main thread so far, which other work on the machine does not lengthen. */
async function threadMs(devTools: CDPSession): Promise<number> {
  const { metrics } = await devTools.send("Performance.getMetrics");
  return metrics.find(({ name }) => name === "ThreadTime")!.value * 1000;
}

async function openPage(width: number, deviceScaleFactor: number): Promise<[Page, CDPSession]> {
  const page = await browser.newPage({ viewport: { width, height: 800 }, deviceScaleFactor });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Performance.enable");
  return [page, devTools];
}

const percentile = (values: number[], share: number): string =>
  values.sort((a, b) => a - b)[Math.floor(values.length * share)]!.toFixed(1);

// Timed from the start of a frame, through script, style, layout and paint, to the first task after it.
const timed = (script: string): string => `new Promise((done) => requestAnimationFrame(async () => {
  const began = performance.now();
  console.timeStamp();
  ${script}
  scheduler.postTask(() => (console.timeStamp(), done(performance.now() - began)), { priority: "user-blocking" });
}))`;

async function stepThrough(page: Page, { showMove }: Subject): Promise<number[]> {
  const times = [];
  while (times.length < MOVES) {
    // The stone before has settled by then.
    await page.waitForTimeout(220);
    times.push(await page.evaluate<number>(timed(showMove)));
  }
  return times;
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
  await stepThrough(page, subject);
  const cpu = betweenStamps(await browser.stopTracing());
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const wall = await stepThrough(page, subject);
  console.log(
    `A move, ${name}: ${percentile(wall, 0.5)} ms with the CPU slowed ${SLOWDOWN}× (9 in 10 within ` +
      `${percentile(wall, 0.9)} ms); unslowed, ${percentile(cpu, 0.5)} ms of main-thread CPU time`,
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
    await host.show(page, boards.join(""), "main{display:grid;grid-template-columns:repeat(4,1fr);gap:8px}");
    wall.push(await page.evaluate<number>(ALL_DRAWN));
    cpu.push(await threadMs(devTools));
    await page.close();
  }
  console.log(
    `${BOARDS} records of 19×19 at move 200: all drawn ${percentile(wall, 0.5)} ms after navigation, ` +
      `with ${percentile(cpu, 0.5)} ms of main-thread CPU time`,
  );
}

const [browser, host] = await Promise.all([launchBrowser(), startHost()]);
try {
  await showMoves("600 px", VIEWER, 1280, 1);
  await showMoves("390 px at 3 device pixels each", VIEWER, 390, 3);
  await showMoves("a whole <go-game> with its list of moves", GAME, 1280, 1);
  await drawMany();
} finally {
  host.close();
  await browser.close();
}
