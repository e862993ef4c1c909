import { Game, type GameOptions, Position } from "@hinoki-go/rules";
import { BLACK, Board, cellAt, type Side, WHITE } from "../board/index.js";

const COLUMNS = "ABCDEFGHJKLMNOPQRST";

/** A fast board from rows of `X`, `O` and `.`. */
export function boardFromDiagram(diagram: string, toPlay: Side = BLACK): Board {
  const rows = diagram
    .trim()
    .split("\n")
    .map((row) => row.replaceAll(" ", ""));
  const board = new Board(rows[0].length, rows.length);
  rows.forEach((row, y) =>
    [...row].forEach((mark, x) => mark !== "." && board.place(cellAt(x, y), mark === "X" ? BLACK : WHITE)),
  );
  board.toPlay = toPlay;
  return board;
}

export function cellNamed(board: Board, point: string): number {
  return cellAt(COLUMNS.indexOf(point[0]), board.height - Number(point.slice(1)));
}

export function gameFromDiagram(diagram: string, options: GameOptions = {}): Game {
  return Game.start({ setup: Position.fromDiagram(diagram), ...options });
}

export function playAll(game: Game, points: string): Game {
  return points.split(" ").reduce((before, point) => before.play(point), game);
}
