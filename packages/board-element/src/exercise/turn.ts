import { formatPoint, Game, parsePoint, Position, type Point, type Size } from "@hinoki-go/rules";
import type { Puzzle } from "../puzzle/collection.js";

/** One of a board's eight symmetries. Of `turn`'s bits, 1 mirrors left to right, 2 top to bottom, and 4 swaps the axes. */
export class Turn {
  private readonly after: Size;

  constructor(
    private readonly before: Size,
    private readonly turn: number,
  ) {
    const { width, height } = before;
    this.after = turn & 4 ? { width: height, height: width } : { width, height };
  }

  readonly point = (point: Point): Point => {
    const { before, after, turn } = this;
    if (point === "pass") return point;
    const { x, y } = parsePoint(point, before);
    const [across, down] = [turn & 1 ? before.width - 1 - x : x, turn & 2 ? before.height - 1 - y : y];
    return turn & 4 ? formatPoint(down, across, after) : formatPoint(across, down, after);
  };

  position(position: Position): Position {
    const [black, white] = [position.stones("black"), position.stones("white")];
    return Position.empty(this.after).edit({ black: black.map(this.point), white: white.map(this.point) });
  }
}

export function turnPuzzle(puzzle: Puzzle, by: number): Puzzle {
  const { game, marked, group, region, view } = puzzle;
  const turn = new Turn(game.position, by);
  return {
    ...puzzle,
    game: Game.start({ setup: turn.position(game.position), toPlay: game.toPlay }),
    marked: marked.map(turn.point),
    group: group?.map(turn.point),
    region: region.map(turn.point),
    view: view.map(turn.point),
  };
}
