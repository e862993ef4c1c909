// Playouts for each second of CPU time in a search without the network, on one thread.
// `npm run bench -- playouts "PACHI COMMAND"` measures Pachi too, in alternating rounds.
import { createEngine } from "@hinoki-go/engine";
import { Game } from "@hinoki-go/rules";
import { GtpProgram } from "./arena/gtp-program.js";
import { playOpening } from "./arena/opening.js";
import { showGame } from "./arena/referee.js";

const ROUNDS = 3;
const PLAYOUTS = { 9: 12_000, 19: 3000 };

const [pachiCommand] = process.argv.slice(2);
const engine = await createEngine({ network: false });

async function ownRate(game: Game, playouts: number): Promise<number> {
  const before = process.cpuUsage();
  const result = await engine.move(game, { playouts, seed: 1 });
  const { user, system } = process.cpuUsage(before);
  return result.playouts / ((user + system) / 1e6);
}

async function pachiRate(game: Game, playouts: number): Promise<number> {
  const pachi = new GtpProgram(`${pachiCommand} -D -t =${playouts} threads=1`);
  await showGame(pachi, game);
  const before = pachi.cpuSeconds();
  await pachi.ask(`genmove ${game.toPlay}`);
  const seconds = pachi.cpuSeconds() - before;
  // It plays a few more than it was asked for, and logs how many.
  await pachi.ask("name");
  pachi.close();
  return Number(/\/(\d+) games\)/.exec(pachi.errors)?.[1]) / seconds;
}

const median = (rates: number[]): number => Math.round(rates.sort((a, b) => a - b)[rates.length >> 1]);

for (const size of [9, 19] as const) {
  const own: number[] = [];
  const peer: number[] = [];
  // Lets the JIT compiler finish first.
  await ownRate(Game.start({ size }), PLAYOUTS[size]);
  for (let round = 0; round < ROUNDS; round++) {
    const game = playOpening(Game.start({ size }), round);
    own.push(await ownRate(game, PLAYOUTS[size]));
    if (pachiCommand) peer.push(await pachiRate(game, PLAYOUTS[size]));
  }
  const beside = pachiCommand ? `; Pachi ${median(peer)}; ${(median(own) / median(peer)).toFixed(2)}×` : "";
  console.log(`${size}×${size}: ${median(own)} playouts a second${beside}`);
}
engine.dispose();
