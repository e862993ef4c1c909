// Whether the ranks are a stone apart: games between rungs on 19×19, with five stones and even. Usage: ladder [GAMES]
import { RANKS } from "@hinoki-go/engine";
import { Random } from "../packages/engine/src/board/index.js";
import { rungOf } from "../packages/engine/src/jobs/ladder.js";
import { network } from "../packages/engine/training/positions/network-play.js";
import { playIntuitively } from "./arena/intuitive-game.js";
import { describeShare } from "./arena/results.js";

const games = Number(process.argv[2] ?? 40);
const random = new Random(1);
const rungs = RANKS.map((rank) => ({ rank, ...rungOf(rank) }));

for (const [apart, handicap] of [
  [5, 5],
  [3, 0],
]) {
  for (let step = rungs.length - 1; step >= apart; step -= 5) {
    const [stronger, weaker] = [rungs[step], rungs[step - apart]];
    let wins = 0;
    for (let game = 0; game < games; game++) {
      const isWhite = handicap > 0 || game % 2 === 0;
      const [white, black] = (isWhite ? [stronger, weaker] : [weaker, stronger]).map(
        (one) => one.temperament,
      );
      wins += Number(playIntuitively(network, { black, white }, handicap, random) > 0 === isWhite);
    }
    console.log(`${stronger.rank} against ${weaker.rank}, ${handicap} stones: ${describeShare(wins, games)}`);
  }
}
