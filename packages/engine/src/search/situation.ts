import { BLACK, Board, EMPTY, PASS, type Side, WHITE } from "../board/index.js";
import { SIGNS } from "../playout/playout.js";

/** A game as plain data, which can be posted to a worker. Points are cells. */
export interface GameData {
  width: number;
  height: number;
  /** The stones before the first move. */
  black: number[];
  white: number[];
  /** Black's lead in captures before the first move. */
  captureLead: number;
  moves: { cell: number; side: Side }[];
  /** The side to play after the last move. */
  toPlay: Side;
  /** Where the game's ko rule forbids that side to play. */
  barred: number[];
  /** White's, with any compensation for a handicap. */
  komi: number;
  scoring: "area" | "territory";
}

/** One moment of a game, with all that a search needs to know of it. */
export interface Situation {
  board: Board;
  /** The hashes of this position and all earlier ones. */
  seen: Set<number>;
  barred: number[];
  /** What to take off Black's area to get the game's score, if nothing more is played. */
  komiNow: number;
  /** The same, if both sides go on playing in turn. Only territory scoring makes it differ. */
  komi: number;
  /** Whether two passes end the game with every stone alive. */
  strict: boolean;
  avoided?: Avoided[];
}

/** Moves that a search leaves out in its first `untilDepth` turns. */
export interface Avoided {
  side: Side;
  cells: number[];
  untilDepth: number;
}

function boardWith(width: number, height: number, black: Iterable<number>, white: Iterable<number>): Board {
  const board = new Board(width, height);
  for (const cell of black) board.place(cell, BLACK);
  for (const cell of white) board.place(cell, WHITE);
  return board;
}

/** A record that breaks the rules may play on top of a stone. */
function withoutStone(board: Board, lifted: number): Board {
  const stonesOf = (side: Side): Uint16Array =>
    board.cells.filter((cell) => cell !== lifted && board.stones[cell] === side);
  const rebuilt = boardWith(board.width, board.height, stonesOf(BLACK), stonesOf(WHITE));
  rebuilt.captureLead = board.captureLead;
  rebuilt.moveCount = board.moveCount;
  return rebuilt;
}

/** The situation after the first `moveCount` moves of a game, by default all of them. */
export function situationOf(game: GameData, moveCount: number = game.moves.length): Situation {
  let board = boardWith(game.width, game.height, game.black, game.white);
  board.captureLead = game.captureLead;
  const seen = new Set([board.hash]);
  for (const { cell, side } of game.moves.slice(0, moveCount)) {
    if (cell !== PASS && board.stones[cell] !== EMPTY) board = withoutStone(board, cell);
    board.play(cell, side);
    seen.add(board.hash);
  }
  const toPlay = game.moves[moveCount]?.side ?? game.toPlay;
  if (toPlay !== board.toPlay) board.ko = 0;
  board.toPlay = toPlay;
  // A game that goes on after two passes has been resumed, and needs two more to end.
  board.passes %= 2;
  const barred = moveCount === game.moves.length ? game.barred : [];
  if (game.scoring === "area")
    return { board, seen, barred, komi: game.komi, komiNow: game.komi, strict: false };

  // Territory is area less a point for each stone played. From here on the side to play adds half a stone more.
  const stoneLead = board.cells.reduce((lead, cell) => lead + SIGNS[board.stones[cell]], 0);
  const komiNow = game.komi + stoneLead - board.captureLead;
  return { board, seen, barred, komi: komiNow + SIGNS[toPlay] / 2, komiNow, strict: false };
}

/** The same position with the other side to play. */
export function afterPassing(situation: Situation): Situation {
  const board = situation.board.clone();
  board.play(PASS);
  return { ...situation, board, barred: [], komi: 2 * situation.komiNow - situation.komi };
}
