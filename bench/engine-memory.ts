// The peak memory of a Node process in which Strong plays a 19×19 game and ponders in between.
// `npm run bench -- engine-memory [SECONDS] [MOVES] [WORKERS]`: the time for each move and each ponder, and when to stop.
// It runs the built package, so that the figure leaves out the TypeScript loader.
import { execFileSync } from "node:child_process";

const [seconds = 8, moves = 250, workers = 1] = process.argv.slice(2).map(Number);

const script = `
  import { createEngine } from "@hinoki-go/engine";
  import { Game } from "@hinoki-go/rules";
  const engine = await createEngine({ workers: ${workers} });
  const limits = { timeMs: ${seconds * 1000} };
  let game = Game.start();
  const play = async (options) => (game = game.play((await engine.move(game, { resign: false, ...options })).point));
  while (game.moveNumber < ${moves}) {
    await play(limits);
    // Once, the opponent takes the whole minute.
    await engine.ponder(game, game.moveNumber === 1 ? {} : limits);
    await play({ playouts: 20 });
  }
  console.log("Peak memory of the process:", Math.round(process.resourceUsage().maxRSS * 1.024e-3), "MB");`;

execFileSync(process.execPath, ["--input-type=module", "--eval", script], { stdio: "inherit", env: {} });
