import { Game, isPoint, type Position } from "@hinoki-go/rules";
import type { BoardProperties } from "./board-properties.js";
import type { Diagram } from "./scene.js";

/** An empty board of a size such as `9` or `9x13`, or `undefined` if there is no such board. */
export function startGame(size: number | string | undefined): Game | undefined {
  const [width, height = width, ...more] = `${size || 19}`.split(/[x×:]/i).map(Number) as [
    number,
    ...number[],
  ];
  try {
    return more.length ? undefined : Game.start({ size: { width, height } });
  } catch {
    return undefined;
  }
}

/** The board's properties laid over what a game, and a record's markup, have to show. */
export function diagramOf(board: BoardProperties, game: Game, markup: Partial<Diagram> = {}): Diagram {
  const position = board.position ?? game.position;
  const isOfGame = position === game.position;
  const given = board.lastMove;
  const color = isPoint(given, position) && position.at(given);
  return {
    position,
    lastMove:
      typeof given === "string"
        ? color
          ? { color, point: given }
          : undefined
        : (given ?? (isOfGame ? game.lastMove : undefined)),
    barred: board.barred ?? (isOfGame ? game.barredPoints() : undefined),
    marks: board.marks ?? markup.marks,
    lines: board.lines ?? markup.lines,
    dead: board.dead ?? markup.dead,
    dimmed: markup.dimmed,
    ownership: board.ownership ?? markup.ownership,
    view: board.view ?? markup.view,
    region: board.region,
    variation: board.variation,
    pending: board.pending,
  };
}

/** How many stones a move took, if that move alone leads from one position to the other. */
export function capturesBetween(
  before: Position,
  { position, lastMove }: Diagram,
  game: Game,
): number | undefined {
  if (!lastMove || !isPoint(lastMove.point, before)) return undefined;
  if (game.position === position && game.previous?.position === before) return game.captured.length;
  const after = Game.start({ setup: before }).force(lastMove.point, lastMove.color);
  return after.position.equals(position) && !before.at(lastMove.point)
    ? after.captures[lastMove.color]
    : undefined;
}
