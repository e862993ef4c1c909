// How often amateurs, and the rungs of the same ranks, play the network's first choice in those amateurs' positions.
import { type Rank, RANKS } from "@hinoki-go/engine";
import { BLACK, PASS, Random } from "../packages/engine/src/board/index.js";
import { rungOf } from "../packages/engine/src/jobs/ladder.js";
import { drawIdeas } from "../packages/engine/src/jobs/temperament.js";
import { network } from "../packages/engine/training/positions/network-play.js";
import { evaluateLevelled } from "../packages/engine/src/network/levelling.js";
import { likelyMoves } from "../packages/engine/src/search/leaf-judge.js";
import { finalBoard, readLines, readTranscript } from "../packages/engine/training/positions/records.js";
import { describeShare } from "./arena/results.js";
import { dataPath } from "./real-games.js";

const BANDS = [
  [25, 16],
  [15, 13],
  [12, 9],
  [8, 4],
];
const EVERY_MOVE = 3;

const random = new Random(1);
const lines = readLines(dataPath("amateur/19.sgf.gz"), false);
const tries: { kyu: number; person: boolean; rung: boolean }[] = [];
// The first half is trained on.
for (const line of lines.slice(Math.ceil(lines.length / 2))) {
  const transcript = readTranscript(line);
  const komi = Number(/KM\[([^\]]+)/.exec(line)?.[1] ?? 0.5);
  transcript.moves.forEach(({ side, cell }, index) => {
    const rank = new RegExp(`${side === BLACK ? "B" : "W"}R\\[(\\w+)`).exec(line)?.[1] as Rank;
    const temperament = RANKS.includes(rank) && rungOf(rank).temperament;
    if (!temperament || cell === PASS || index % EVERY_MOVE !== 0) return;
    const board = finalBoard({ ...transcript, moves: transcript.moves.slice(0, index) });
    board.toPlay = side;
    const seen = likelyMoves(board, evaluateLevelled(network, board, komi).opinion, false, 0);
    const [first] = seen;
    const candidates = seen
      .filter((move) => move.cell !== PASS)
      .map(({ cell, weight }) => ({ cell, appeal: weight }));
    const [idea] = drawIdeas(candidates, board, temperament, random);
    tries.push({ kyu: parseInt(rank), person: cell === first.cell, rung: idea === first.cell });
  });
}

console.table(
  BANDS.map(([weakest, strongest]) => {
    const band = tries.filter(({ kyu }) => kyu <= weakest && kyu >= strongest);
    const share = (who: "person" | "rung"): string =>
      describeShare(band.filter((one) => one[who]).length, band.length);
    return {
      kyu: `${weakest}–${strongest}`,
      amateurs: share("person"),
      rungs: share("rung"),
    };
  }),
);
