import { formatPoint, type Game } from "@hinoki-go/rules";
import { pick, seededDice } from "./dice.js";

/**
 * Plays the opening that a pair of games shares: stones on the third and fourth lines, each in a corner of its
 * own. There are two on a small board and four on a large one, so neither side gains much.
 */
export function playOpening(start: Game, pair: number): Game {
  const { width: size } = start.position;
  if (size < 9 || start.handicap > 0) return start;
  const dice = seededDice(`opening ${pair}`);
  let corners = [0, 1, 2, 3];
  let game = start;
  while (game.moveNumber < (size < 13 ? 2 : 4)) {
    const corner = pick(corners, dice);
    corners = corners.filter((other) => other !== corner);
    const line = (isFar: number): number => pick(isFar ? [size - 3, size - 4] : [2, 3], dice);
    game = game.play(formatPoint(line(corner & 1), line(corner & 2), game.position));
  }
  return game;
}
