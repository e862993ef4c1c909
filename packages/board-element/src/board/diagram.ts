import { Game } from "@hinoki-go/rules";
import type { BoardProperties } from "./board-properties.js";
import type { Diagram } from "../paint/scene.js";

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
  return {
    ...markup,
    position,
    lastMove: isOfGame ? game.lastMove : undefined,
    barred: isOfGame ? game.barredPoints() : undefined,
    marks: board.marks ?? markup.marks,
    dead: board.dead ?? markup.dead,
    ownership: board.ownership ?? markup.ownership,
    view: board.view ?? markup.view,
    region: board.region,
    variation: board.variation,
    pending: board.pending,
  };
}
