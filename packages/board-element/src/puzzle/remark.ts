import type { PuzzleText } from "../language/en/puzzle.js";
import type { PuzzleAttempt } from "./attempt.js";

export interface PuzzleRemark {
  readonly tone: "" | "good" | "error";
  readonly headline: string;
  readonly detail: string;
}

/** What there is to say about the attempt at this moment. */
export function remarkOn(
  attempt: Pick<PuzzleAttempt, "judge" | "game" | "verdict" | "outcome" | "busy" | "takesMoves">,
  counts: boolean,
  text: PuzzleText,
): PuzzleRemark {
  const { judge, game, verdict, outcome, busy } = attempt;
  // The punishment of a game's move plays on by itself, and its first move stays the answer.
  const lastMove = judge.endsAtMistake && !judge.goal ? game.moves[1] : game.lastMove;
  const player = judge.start.toPlay;
  const hasReplied =
    game !== judge.start && lastMove && lastMove.color !== player && lastMove.point !== "pass";
  const reply = hasReplied ? text.answers(lastMove.color, lastMove.point) : "";
  const result =
    outcome && !(busy && verdict !== "solved" && outcome !== "only-ko") ? text.outcome[outcome] : "";
  const remark = (tone: PuzzleRemark["tone"], headline: string, ...details: string[]): PuzzleRemark => ({
    tone,
    headline,
    detail: details.filter(Boolean).join(" "),
  });
  switch (verdict) {
    case "solved":
      return counts
        ? remark("good", text.solved, result)
        : remark("", text.solvedAfterAll, result, text.notCounted);
    case "shown":
      return remark("", text.shown, result);
    case "failed": {
      if (outcome === "unlisted") return remark("error", text.unlisted, result || reply);
      const mayDoubt = attempt.takesMoves && judge.goal;
      return remark(
        "error",
        outcome === "only-ko" ? text.onlyKo : text.failed,
        result || reply,
        mayDoubt ? text.playOn : "",
      );
    }
    default:
      return reply ? remark("", text.goOn, reply) : remark("", "", text.prompt[judge.goal ?? "none"]);
  }
}
