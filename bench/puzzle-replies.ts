// npm run bench -- puzzle-replies [EVERY-NTH-PUZZLE]
// From a click on the board until the answer is rendered. Each move is tried on a new element, with no time to read ahead.
import { dirname } from "node:path";
import { puzzleIds } from "@hinoki-go/board-element/puzzles";
import { launchBrowser } from "../tests/support/browser.js";
import { SITE_COMMAND } from "../tests/support/site.js";
import { startStaticHost } from "../tests/support/static-host.js";

const EVERY = Number(process.argv[2] ?? 50);

// Every legal first move; and after the right one, every legal second move.
const TIME_REPLIES = `async (id) => {
  const tick = () => new Promise((resume) => scheduler.postTask(resume));
  async function open() {
    const puzzle = Object.assign(document.createElement("go-puzzle"), { puzzle: id });
    document.querySelector("main").replaceChildren(puzzle);
    while (!puzzle.shadowRoot?.querySelector("go-board")?.interactive) await tick();
    return [puzzle, puzzle.shadowRoot.querySelector("go-board")];
  }
  async function play(puzzle, board, point) {
    const { moveNumber } = board.game;
    let isOver = false;
    for (const type of ["go-solved", "go-failed"]) puzzle.addEventListener(type, () => (isOver = true));
    const began = performance.now();
    board.dispatchEvent(new CustomEvent("go-move", { detail: { color: "black", point } }));
    while (!isOver && board.game.moveNumber < moveNumber + 2) await tick();
    await puzzle.updateComplete;
    await board.updateComplete;
    times.push(performance.now() - began);
    return isOver;
  }
  const times = [];
  const legal = (board) => board.region.filter((point) => !board.game.refusal(point));
  for (const first of legal((await open())[1])) {
    const [puzzle, board] = await open();
    if (await play(puzzle, board, first)) continue;
    for (const second of legal(board)) {
      const [again, its] = await open();
      await play(again, its, first);
      times.pop();
      while (!its.interactive) await tick();
      if (!its.game.refusal(second)) await play(again, its, second);
    }
  }
  return times;
}`;

const [host, browser] = await Promise.all([startStaticHost(dirname(SITE_COMMAND)), launchBrowser()]);
const page = await browser.newPage();
await page.goto(
  host.page('<script type="module" src="/embed/hinoki.js"></script><go-puzzle puzzle="1-1"></go-puzzle>'),
);
await page.locator("go-board").waitFor();

function report(name: string, times: number[]): void {
  const at = (share: number): string =>
    times.sort((a, b) => a - b)[Math.ceil(times.length * share) - 1]!.toFixed(0);
  console.log(
    `${name}: ${times.length} moves, median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, slowest ${at(1)} ms`,
  );
}

const all: number[] = [];
for (const [index, ids] of puzzleIds().entries()) {
  const times: number[] = [];
  for (const id of ids.filter((_, number) => number % EVERY === EVERY >> 1)) {
    times.push(...(await page.evaluate<number[]>(`(${TIME_REPLIES})("${id}")`)));
  }
  report(`Level ${index + 1}`, times);
  all.push(...times);
}
report("All levels", all);
await browser.close();
host.close();
