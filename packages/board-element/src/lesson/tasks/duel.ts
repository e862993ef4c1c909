import type { Game, Point } from "@hinoki-go/rules";
import { REFUSALS } from "./remarks.js";
import type { Moment, Script, Task } from "./task.js";

export type Judgement = Pick<Moment, "verdict" | "says" | "marks" | "dead">;

export interface Duel extends Script, Pick<Task, "marked" | "button"> {
  game: Game;
  /** Asked after each move of either side. A verdict ends the task. */
  judge(game: Game): Judgement | undefined;
  reply(game: Game): Point | "pass";
  hint(game: Game): Point | "pass" | undefined;
}

/** A task that is played out: the learner has Black, the rules decide what is legal, and White answers. */
export function duel({ game: first, judge, reply, hint, ...task }: Duel): Task {
  const judged = (game: Game): Moment => ({ game, ...judge(game) });
  return {
    ...task,
    start: { game: first },
    hint: ({ game }) => hint(game),
    answer({ game }, point) {
      const refusal = game.refusal(point);
      if (refusal) return [{ game, verdict: "slip", says: REFUSALS[refusal] }];
      const played = judged(game.play(point));
      return played.verdict ? [played] : [played, judged(played.game.play(reply(played.game)))];
    },
  };
}
