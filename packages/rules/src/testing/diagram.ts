import { Game, Position } from "../index.js";

export const diagram = ([text]: TemplateStringsArray) => Position.fromDiagram(text);

/** Plays moves such as "C3 D4 pass" in turn. */
export const playAll = (game: Game, moves: string) =>
  moves.split(" ").reduce((next, move) => next.play(move), game);
