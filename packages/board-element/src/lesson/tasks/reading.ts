// Reads chases of one chain, from atari to atari. It is small and plays by the real rules, so lessons need no engine.
import { neighbors, type Game, type Point } from "@hinoki-go/rules";
import { chainAt, libertiesAt } from "./task.js";

/** With this many liberties a chain cannot be kept in atari. */
export const SAFE_LIBERTIES = 3;
/** Longer than any ladder on a lesson's board. It ends the reading of a ko. */
const MAX_MOVES = 40;

/** The moves that may help a chain: capturing a neighbor, or extending. */
export function rescueTries(game: Game, target: Point): Point[] {
  const { position } = game;
  const beside = new Set(chainAt(game, target).flatMap((stone) => neighbors(stone, position)));
  const captures = [...beside]
    .filter((point) => position.at(point) && position.at(point) !== position.at(target))
    .map((point) => libertiesAt(game, point))
    .filter((liberties) => liberties.length === 1);
  return [...new Set([...captures.flat(), ...libertiesAt(game, target)])].filter(
    (point) => !game.refusal(point),
  );
}

/** A move by which the side to play catches the chain, whatever its owner does. */
export function catchingMove(game: Game, target: Point, movesLeft = MAX_MOVES): Point | undefined {
  const liberties = libertiesAt(game, target);
  if (liberties.length >= SAFE_LIBERTIES || movesLeft <= 0) return undefined;
  return liberties.find((point) => {
    if (game.refusal(point)) return false;
    return liberties.length === 1 || !savingMove(game.play(point), target, movesLeft - 1);
  });
}

/** A move by which the side to play gets its chain away; of several, the one with the most liberties. */
export function savingMove(game: Game, target: Point, movesLeft = MAX_MOVES): Point | undefined {
  return rescueTries(game, target)
    .map((point) => ({ point, after: game.play(point) }))
    .sort((a, b) => libertiesAt(b.after, target).length - libertiesAt(a.after, target).length)
    .find(({ after }) => !catchingMove(after, target, movesLeft - 1))?.point;
}
