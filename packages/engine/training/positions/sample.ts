// Writes an endless, seeded stream of encoded positions to standard output, for label.py.
// Usage: sample.ts GAMES_FOLDER PLAYED_FOLDER SEED training|validation
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { BLACK, Board, other, PASS, Random } from "../../src/board/index.js";
import { carelessGame, carelessMove } from "./careless-play.js";
import { encodePosition } from "./encode.js";
import { network, networkMove, USUAL_KOMI } from "./network-play.js";
import { readLines, readTranscript, shrink, type Transcript } from "./records.js";

const [gamesFolder, playedFolder, seed, split] = process.argv.slice(2);
const random = new Random(Number(seed));
const chance = (probability: number): boolean => random.fraction() < probability;
const pick = <T>(items: T[]): T => items[Math.floor(random.fraction() * items.length)];

const linesOf = (folder: string, ...names: string[]): string[] =>
  names
    .map((name) => join(folder, name))
    .filter((path) => existsSync(path))
    .flatMap((path) => readLines(path, split === "validation"));
const professional = linesOf(gamesFolder, "19-1.sgf.gz", "19-2.sgf.gz");
const people = linesOf(gamesFolder, "9-dan.sgf.gz", "9-pro.sgf.gz");
// The second half of the amateurs' games is for measuring reviews and ranks.
const allAmateurs = linesOf(gamesFolder, "../amateur/19.sgf.gz");
const amateurs = allAmateurs.slice(0, Math.floor(allAmateurs.length * 0.48));
const isCounted = (line: string): boolean => /RE\[[BW]\+\d/.test(line);

interface Source {
  /** Its share of the positions. */
  weight: number;
  /** How often the position is the game's last. */
  endings: number;
  draw(): Transcript;
}

function recorded(weight: number, lines: string[], endings = 0.01, sizes?: number[]): Source {
  const draw = (): Transcript =>
    sizes ? shrink(readTranscript(pick(lines)), pick(sizes)) : readTranscript(pick(lines));
  return { weight: lines.length > 0 ? weight : 0, endings, draw };
}

// A position on 19×19 has four and a half times the points of one on 9×9, so that board gets most of the work.
const sources: Source[] = [
  recorded(28, professional),
  recorded(3, professional.filter(isCounted), 0.3),
  recorded(
    3,
    professional.filter((line) => line.includes("AB[")),
  ),
  recorded(6, amateurs, 0.02),
  recorded(3, professional, 0.05, [13, 13, 13, 13, 13, 13, 10, 11, 12, 14, 15]),
  recorded(0.5, linesOf(gamesFolder, "13.sgf.gz")),
  recorded(10, linesOf(gamesFolder, "9.sgf.gz")),
  recorded(8, linesOf(gamesFolder, "9-weaker.sgf.gz")),
  recorded(7, people),
  recorded(2, people.filter(isCounted), 0.5),
  recorded(4, linesOf(playedFolder, "13")),
  recorded(5, linesOf(playedFolder, "9")),
  recorded(20, linesOf(playedFolder, "19")),
  recorded(2, linesOf(playedFolder, "other")),
  {
    weight: 2,
    endings: 0.1,
    draw: () => carelessGame(pick([2, 3, 4, 5, 6, 7, 8, 9, 9, 9, 9, 9, 13, 13, 19]), random),
  },
];
const lottery = sources.flatMap((source) => Array<Source>(source.weight * 2).fill(source));

/** Somewhere in the game, sometimes a few other moves or a pass further on: that board and the two before. */
function drawPosition(source: Source): Board[] {
  const { size, setup, moves } = source.draw();
  const board = new Board(size);
  for (const { side, cell } of setup) board.place(cell, side);
  const length = chance(source.endings) ? moves.length : random.below(moves.length + 1);
  const boards = [board, board, board];
  const play = (cell: number, remember: boolean): void => {
    if (remember) boards.splice(1, 0, board.clone());
    board.play(cell);
  };
  board.toPlay = moves[0]?.side ?? board.toPlay;
  moves.slice(0, length).forEach(({ side, cell }, index) => {
    if (side === other(board.toPlay)) board.play(PASS);
    play(cell !== PASS && board.isLegal(cell) ? cell : PASS, index >= length - 2);
  });
  if (chance(0.12)) {
    do play(carelessMove(board, random), true);
    while (chance(0.4));
  } else if (length < moves.length && chance(0.35)) {
    // A search asks mostly about moves that look good to the network itself, and that no strong player makes.
    do play(networkMove(board, 1.2, random), true);
    while (chance(0.5));
  }
  if (chance(length === moves.length ? 0.5 : 0.04)) board.play(PASS);
  return boards;
}

function drawKomi(board: Board): number {
  const size = board.width;
  const around = (komi: number, spread: number): number =>
    Math.round(2 * (komi + spread * (random.fraction() - random.fraction()))) / 2;
  // The reference network is at its sharpest in a close game, and only there does its winning chance teach much.
  if (chance(0.3)) {
    const { score } = network.evaluate(board, USUAL_KOMI);
    const fair = USUAL_KOMI + (board.toPlay === BLACK ? score : -score);
    if (Math.abs(fair) < 3 * size) return around(fair, size / 4);
  }
  if (chance(0.75)) return pick([7.5, 7.5, 7.5, 7, 7, 6.5, 5.5, 0.5]);
  return around(6, size * (chance(0.2) ? 4 : 1.2));
}

for (;;) {
  const batch = Array.from({ length: 100 }, () => {
    const boards = drawPosition(pick(lottery));
    return encodePosition(boards, drawKomi(boards[0]));
  });
  if (!process.stdout.write(Buffer.concat(batch))) await once(process.stdout, "drain");
}
