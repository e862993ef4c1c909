import type { Game, Point } from "@hinoki-go/rules";
import { refused, type Moment, type TaskWords, type Task } from "./task.js";

export type Judgement = Pick<Moment, "verdict" | "says" | "marks" | "dead">;

export interface PlayedTask extends TaskWords, Pick<Task, "marked" | "button"> {
  game: Game;
  /** Asked after each move of either side. A verdict ends the task. */
  judge(game: Game): Judgement | undefined;
  reply(game: Game): Point | "pass";
  hint(game: Game): Point | "pass" | undefined;
}

/** A task that is played out: the learner has Black, the rules decide what is legal, and White answers. */
export function playedTask({ game: first, judge, reply, hint, ...task }: PlayedTask): Task {
  const judged = (game: Game): Moment => ({ game, ...judge(game) });
  return {
    ...task,
    start: { game: first },
    hint: ({ game }) => hint(game),
    answer({ game }, point) {
      const refusal = game.refusal(point);
      if (refusal) return [{ game, verdict: "slip", says: refused(refusal) }];
      const played = judged(game.play(point));
      return played.verdict ? [played] : [played, judged(played.game.play(reply(played.game)))];
    },
  };
}
