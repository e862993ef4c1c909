import { neighbors, passAlive, type Game, type Point } from "@hinoki-go/rules";
import { playedTask } from "./played.js";
import type { TaskWords, Task, Words } from "./task.js";

interface EyeFight extends TaskWords {
  game: Game;
  /** A stone of the group, which has no liberty outside its eye space. */
  target: Point;
  space: Point[];
  advice: Words;
}

/** Make two eyes for a black group, or keep a white group from making them. */
export function eyeTask({ target, space, advice, ...words }: EyeFight): Task {
  const owner = words.game.position.at(target);
  const hasTwoEyes = (game: Game): boolean => passAlive(game.position).includes(target);

  /** The legal moves in the eye space, the most central first. */
  function tries(game: Game): Point[] {
    const room = (point: Point): number =>
      neighbors(point, game.position).filter((next) => space.includes(next)).length;
    return space.filter((point) => !game.refusal(point)).sort((a, b) => room(b) - room(a));
  }

  /** Whether the group gets two eyes against any resistance. The attacker may also pass. */
  function lives(game: Game, movesLeft = space.length + 1): boolean {
    if (hasTwoEyes(game)) return true;
    if (movesLeft === 0 || game.position.at(target) !== owner) return false;
    const livesAfter = (point: Point): boolean => lives(game.play(point), movesLeft - 1);
    return game.toPlay === owner ? tries(game).some(livesAfter) : [...tries(game), "pass"].every(livesAfter);
  }

  const best = (game: Game): Point | undefined =>
    tries(game).find((point) => lives(game.play(point)) === (game.toPlay === owner));

  return playedTask({
    ...words,
    hint: best,
    reply: (game) => best(game) ?? "pass",
    judge(game) {
      const isWon = lives(game) === (owner === "black");
      if (isWon) return owner === "white" || hasTwoEyes(game) ? { verdict: "solved" } : undefined;
      // A lost task is not over until White has shown why.
      return game.toPlay === "black" ? { verdict: "failed", says: advice } : undefined;
    },
  });
}
