// Plays games by the shipped network's policy alone, from careful to careless, and prints one record a line.
// Usage: self-play.ts SEED GAMES SIZE...
import { BLACK, Board, cellAt, Random, WHITE } from "../../src/board/index.js";
import { carelessMove } from "./careless-play.js";
import { networkMove } from "./network-play.js";
import { type Stone, type Transcript, writeTranscript } from "./records.js";

const TEMPERATURES = [0.5, 0.7, 0.8, 0.9, 1, 1.1, 1.4];
const [seed, games, ...sizes] = process.argv.slice(2).map(Number);
const random = new Random(seed);

function drawHandicap(size: number): Stone[] {
  if (size < 9 || random.below(100) >= (size > 13 ? 70 : 25)) return [];
  const near = size > 9 ? 3 : 2;
  const [far, middle] = [size - 1 - near, size >> 1];
  const columns = [far, near, far, near, near, far, middle, middle];
  const rows = [near, far, far, near, middle, middle, near, far];
  const count = 2 + random.below(Math.min(8, (size - 3) >> 1));
  const cells = columns.slice(0, count > 4 ? count & ~1 : count).map((x, i) => cellAt(x, rows[i]));
  if (cells.length < count) cells.push(cellAt(middle, middle));
  return cells.map((cell) => ({ side: BLACK, cell }));
}

function drawMove(board: Board, temperature: number): number {
  const isCareless = random.fraction() < 0.03 * (temperature - 0.5);
  return isCareless ? carelessMove(board, random) : networkMove(board, temperature, random);
}

function playGame(size: number): Transcript {
  const transcript: Transcript = { size, setup: drawHandicap(size), moves: [] };
  const board = new Board(size);
  for (const { side, cell } of transcript.setup) board.place(cell, side);
  if (transcript.setup.length > 0) board.toPlay = WHITE;
  const [black, white] = [0, 1].map(() => TEMPERATURES[random.below(TEMPERATURES.length)]);
  // The moves that would come after these only take dead stones off the board.
  while (board.passes < 2 && board.moveCount < size * size * 0.8 + 8) {
    const cell = drawMove(board, board.moveCount < 4 ? 1.3 : board.toPlay === BLACK ? black : white);
    transcript.moves.push({ side: board.toPlay, cell });
    board.play(cell);
  }
  return transcript;
}

for (let game = 0; game < games; game++) console.log(writeTranscript(playGame(sizes[game % sizes.length])));
