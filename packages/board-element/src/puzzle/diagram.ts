import type { Game } from "@hinoki-go/rules";
import { html, type TemplateResult } from "lit";
import type { Mark } from "../board/scene.js";
import type { Attempt } from "./attempt.js";

/** The stones played so far carry their numbers, as in a book, and the move that failed is red. */
function numbers({ game, judge, mistake }: Attempt): Mark[] {
  const marks: Mark[] = [];
  for (let at: Game | undefined = game; at?.lastMove && at !== judge.start; at = at.previous) {
    const { point, color } = at.lastMove;
    if (point === "pass" || game.position.at(point) !== color || marks.some((mark) => mark.point === point))
      continue;
    marks.push({
      point,
      type: at === mistake ? "bad" : "label",
      text: `${at.moveNumber - judge.start.moveNumber}`,
    });
  }
  return marks;
}

export function boardView(
  attempt: Attempt,
  choose: (event: HTMLElementEventMap["go-move"]) => void,
): TemplateResult {
  const { judge, game, outcome, busy } = attempt;
  return html`<go-board
    part="board"
    .game=${game}
    .view=${judge.view}
    .region=${judge.region}
    .marks=${[...numbers(attempt), ...judge.notes(game).marks]}
    .dead=${outcome === "dies" && !busy ? judge.group(game) : undefined}
    .interactive=${attempt.takesMoves}
    @go-move=${choose}
  ></go-board>`;
}
