import { parsePoint, type Game } from "@hinoki-go/rules";
import { html, type TemplateResult } from "lit";
import type { Mark } from "../paint/scene.js";
import type { PuzzleAttempt } from "./attempt.js";
import type { PuzzleJudge } from "./judge.js";

/** The stones played so far carry their numbers, as in a book, and the move that failed is red. */
function numbers({ game, judge, mistake }: PuzzleAttempt): Mark[] {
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

/** About the board's width over its height, so that a wide view can fill a low screen. */
function shapeOf({ start: { position }, view }: PuzzleJudge): number {
  const spots = view.map((point) => parsePoint(point, position));
  const span = (values: number[]): number => Math.max(...values) - Math.min(...values) + 1.5;
  return spots.length
    ? span(spots.map(({ x }) => x)) / span(spots.map(({ y }) => y))
    : position.width / position.height;
}

export function boardView(
  attempt: PuzzleAttempt,
  marks: readonly Mark[],
  choose: (event: HTMLElementEventMap["go-move"]) => void,
): TemplateResult {
  const { judge, game, outcome, busy } = attempt;
  return html`<go-board
    part="board"
    .style=${`--shape: ${shapeOf(judge)}`}
    .game=${game}
    .view=${judge.view}
    .region=${judge.region}
    .marks=${[...numbers(attempt), ...marks]}
    .dead=${outcome === "dies" && !busy ? judge.group(game) : undefined}
    .interactive=${attempt.takesMoves}
    @go-move=${choose}
  ></go-board>`;
}
