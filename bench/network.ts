// What the engine's network costs, and how often its first choice is a strong player's move.
import { gzipSync } from "node:zlib";
import { Board, PASS } from "../packages/engine/src/board/index.js";
import { Features } from "../packages/engine/src/network/features.js";
import { loadNetworkFiles } from "../packages/engine/src/network/files.js";
import { createNetwork, type Network } from "../packages/engine/src/network/network.js";
import { finalBoard, readLines, readTranscript } from "../packages/engine/training/positions/records.js";
import { dataPath } from "./real-games.js";

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Every position of a game in which the network plays its first choice. */
function playGame(network: Network, size: number): Board[] {
  const board = new Board(size);
  return Array.from({ length: Math.round(size * size * 0.7) }, () => {
    const { policy } = network.evaluate(board, 7.5);
    board.play(policy.indexOf(Math.max(...policy)));
    return board.clone();
  });
}

/** The best of five rounds, since other work on the machine can only add time. */
function microsecondsEach(boards: Board[], judge: (board: Board) => void): number {
  const rounds = Array.from({ length: 5 }, () => {
    const began = cpuMs();
    boards.forEach(judge);
    return ((cpuMs() - began) * 1000) / boards.length;
  });
  return Math.round(Math.min(...rounds));
}

/** Over every tenth move of so many games that were never trained on. */
function agreement(network: Network, file: string, games: number): string {
  const hits = readLines(file, true)
    .slice(0, games)
    .map(readTranscript)
    .flatMap((transcript, game) =>
      transcript.moves.flatMap(({ cell }, index) => {
        if ((index + game) % 10 !== 9 || cell === PASS) return [];
        const { policy } = network.evaluate(
          finalBoard({ ...transcript, moves: transcript.moves.slice(0, index) }),
          7,
        );
        return [policy[cell] === Math.max(...policy)];
      }),
    );
  return `${((100 * hits.filter(Boolean).length) / hits.length).toFixed(1)}% of ${hits.length} moves`;
}

const files = await loadNetworkFiles();
const began = cpuMs();
const network = files && (await createNetwork(files));
if (!network) throw new Error("The network does not load: run `npm run build` first.");
console.log(`Start: ${Math.round(cpuMs() - began)} ms of CPU`);
for (const [name, text] of Object.entries(files)) {
  console.log(`Download of the ${name}, gzipped: ${(gzipSync(text).length / 1000).toFixed(1)} kB`);
}

const features = new Features();
console.table(
  [9, 13, 19].map((size) => {
    const boards = playGame(network, size);
    const whole = microsecondsEach(boards, (board) => network.evaluate(board, 7.5));
    return {
      board: `${size}×${size}`,
      "µs an evaluation": whole,
      "of which inputs": microsecondsEach(boards, (board) => features.read(board)),
      "evaluations a second": Math.round(1e6 / whole),
    };
  }),
);

console.log(`Professionals on 19×19: ${agreement(network, dataPath("games/19-1.sgf.gz"), 150)}`);
console.log(`Dan players on 9×9: ${agreement(network, dataPath("games/9-dan.sgf.gz"), 150)}`);
