import fc from "fast-check";
import { allPoints, Game, RULE_SETS, type GameOptions } from "../index.js";

/** Each choice picks one of the legal moves; now and then it is a pass. */
export function playChoices(options: GameOptions, choices: number[]) {
  return choices.reduce((game, choice) => {
    const legal = allPoints(game.position).filter((point) => !game.refusal(point));
    return game.play(choice % 16 === 15 || !legal.length ? "pass" : legal[(choice >> 4) % legal.length]);
  }, Game.start(options));
}

export const choices = (minLength: number, maxLength: number) =>
  fc.array(fc.noBias(fc.nat(65_535)), { minLength, maxLength, size: "max" });

const side = fc.integer({ min: 1, max: 6 });

/** Boards this small are full of captures, suicides and repetitions. */
export const smallGames = fc
  .tuple(
    fc.record({
      size: fc.record({ width: side, height: side }, { noNullPrototype: true }),
      komi: fc.integer({ min: -40, max: 40 }).map((quarters) => quarters / 4),
      rules: fc.constantFrom(undefined, ...Object.values(RULE_SETS), { ko: "simple" }),
    }),
    choices(0, 70),
  )
  .map(([options, picks]) => playChoices(options, picks));

/** The game before each move, and at its end. */
export function statesOf(game: Game) {
  const states = [];
  for (let state = game; state; state = state.previous) states.unshift(state);
  return states;
}

export const SEEDED = { seed: 19, numRuns: 150 };
