// The games that positions are drawn from: one SGF record a line, with no variations.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { BLACK, Board, cellAt, columnOf, PASS, rowOf, type Side, WHITE } from "../../src/board/index.js";

export interface Stone {
  side: Side;
  cell: number;
}

export interface Transcript {
  size: number;
  setup: Stone[];
  moves: Stone[];
}

/** Every fiftieth line of each file, from the first, is kept for validation and never trained on. */
const VALIDATION_STEP = 50;

/** The training or the validation lines of a file, plain or gzipped, or of all files below a folder. */
export function readLines(path: string, validation: boolean): string[] {
  if (statSync(path).isDirectory()) {
    return readdirSync(path).flatMap((name) => readLines(join(path, name), validation));
  }
  const bytes = readFileSync(path);
  return (path.endsWith(".gz") ? gunzipSync(bytes) : bytes)
    .toString("latin1")
    .split("\n")
    .filter((line, index) => line.startsWith("(;") && (index % VALIDATION_STEP === 0) === validation);
}

export function readTranscript(line: string): Transcript {
  const transcript: Transcript = { size: Number(/SZ\[(\d+)/.exec(line)?.[1] ?? 19), setup: [], moves: [] };
  for (const [, isSetup, color, values] of line.matchAll(/\b(A?)([BW])((?:\[[a-t]{0,2}\])+)/g)) {
    for (const point of values.slice(1, -1).split("][")) {
      const cell =
        point === "" || point === "tt" ? PASS : cellAt(point.charCodeAt(0) - 97, point.charCodeAt(1) - 97);
      transcript[isSetup ? "setup" : "moves"].push({ side: color === "B" ? BLACK : WHITE, cell });
    }
  }
  return transcript;
}

export function finalBoard({ size, setup, moves }: Transcript): Board {
  const board = new Board(size);
  for (const { side, cell } of setup) board.place(cell, side);
  for (const { side, cell } of moves) board.play(cell, side);
  return board;
}

export function writeTranscript({ size, setup, moves }: Transcript): string {
  const property = ({ side, cell }: Stone): string => {
    const point = cell === PASS ? "" : String.fromCharCode(97 + columnOf(cell), 97 + rowOf(cell));
    return `${side === BLACK ? "B" : "W"}[${point}]`;
  };
  const stones = setup.map((stone) => `A${property(stone)}`).join("");
  return `(;SZ[${size}]${stones}${moves.map((move) => `;${property(move)}`).join("")})`;
}

/** The game on a smaller board, its middle rows and columns cut out, so that all four corners stay true to life. */
export function shrink(transcript: Transcript, size: number): Transcript {
  const cut = transcript.size - size;
  const kept = size >> 1;
  const move = (line: number): number => (line < kept ? line : line >= kept + cut ? line - cut : NaN);
  const moveAll = (stones: Stone[]): Stone[] =>
    stones
      .filter(({ cell }) => cell !== PASS)
      .map(({ side, cell }) => ({ side, cell: cellAt(move(columnOf(cell)), move(rowOf(cell))) }))
      .filter(({ cell }) => !Number.isNaN(cell));
  return { size, setup: moveAll(transcript.setup), moves: moveAll(transcript.moves) };
}
