import type { Mistake } from "@hinoki-go/engine";
import { betterLine } from "@hinoki-go/engine/annotate";
import type { Move, Point } from "@hinoki-go/rules";
import type { Cursor } from "@hinoki-go/rules/record";
import { infoOf } from "@hinoki-go/rules/sgf";
import { html, nothing, type TemplateResult } from "lit";
import type { ReviewText } from "../language/en/review.js";
import type { ViewerText } from "../language/en/viewer.js";
import type { Mark } from "../paint/scene.js";
import { stepButtons } from "../navigation/steps.js";
import { markupAt } from "../viewer/markup.js";
import { playersOf, renderNode } from "../viewer/panel.js";
import type { ReviewRun } from "./analysis.js";
import { renderCurve } from "./curve.js";
import { renderMistakes } from "./mistake-list.js";
import { isOneSided, type ReviewedGame } from "./reviewed-game.js";
import { chanceOf, explain, leadOf, nameOf } from "./wording.js";

interface ReviewParts {
  reviewed: ReviewedGame;
  analysis: ReviewRun;
  text: ReviewText;
  viewerText: ViewerText;
  /** Runs a change, and shows its outcome. */
  act(change: () => void): void;
  tryMove(point: Point): void;
}

function marksOf({ played, better }: Mistake): Mark[] {
  const marks: Mark[] = [
    { point: played, type: "bad", text: "✕" },
    { point: better, type: "good", text: "1" },
  ];
  return marks.filter(({ point }) => point !== "pass");
}

/** The line ends where it would cover the move that was played. */
function variationOf(mistake: Mistake | undefined): Move[] | undefined {
  const line = mistake && betterLine(mistake);
  const covering = line?.findIndex(({ point }) => point === mistake?.played) ?? -1;
  return covering < 0 ? line : line?.slice(0, covering);
}

/** The position's name, and how the game stands there as far as that is known. */
function describe({ reviewed, analysis, text }: ReviewParts): [name: string, standing: string] {
  const { lastMove, moveNumber } = reviewed.cursor.game;
  const name = moveNumber
    ? `${text.move(moveNumber)}${lastMove ? ` · ${nameOf(lastMove.point, text)}` : ""}`
    : text.start;
  const curves = analysis.review ?? analysis.progress;
  const winRate = reviewed.variation ? analysis.estimate?.winRate : curves?.winRate[moveNumber];
  const score = reviewed.variation ? analysis.estimate?.score : curves?.score[moveNumber];
  if (winRate === undefined || score === undefined) return [name, "…"];
  return [name, reviewed.view === "score" ? leadOf(score, text) : chanceOf(winRate, text)];
}

function renderFindings(parts: ReviewParts, mistake: Mistake | undefined): unknown {
  const { reviewed, analysis, text, act } = parts;
  const { review, progress } = analysis;
  if (!review) {
    return html`<label class="thinking muted">
      ${text.thinking}<progress part="progress" .value=${progress?.fraction ?? 0}></progress>
    </label>`;
  }
  const show = ({ move }: Mistake): void => act(() => reviewed.goToMove(move - 1));
  return html`${renderMistakes(reviewed.listed(review), reviewed.view, mistake, text, show)}
  ${isOneSided(review) && !mistake ? html`<p class="muted">${text.oneSided}</p>` : nothing}`;
}

function renderNote({ reviewed, text, act }: ReviewParts, mistake: Mistake | undefined): unknown {
  if (reviewed.variation) {
    return html`<div class="row">
      <button @click=${() => act(() => reviewed.go(reviewed.fork))}>${text.backToGame}</button>
      <span class="muted">${reviewed.isTrying ? text.trying : text.inVariation}</span>
    </div>`;
  }
  return mistake
    ? html`<p>${explain(mistake, text)} <span class="muted">${text.legend}</span></p>`
    : html`<p class="muted">${text.tryHint}</p>`;
}

/** The board beside the curve. `actions` are the element's own buttons. */
export function renderReview(parts: ReviewParts, actions: unknown): TemplateResult {
  const { reviewed, analysis, text, viewerText, act, tryMove } = parts;
  const { view, moves, cursor } = reviewed;
  const mistake = reviewed.mistakeAhead(analysis.review);
  const [name, standing] = describe(parts);
  const values = (analysis.review ?? analysis.progress)?.[view] ?? [];
  const curve = {
    view,
    values,
    moves,
    cursor: reviewed.fork.game.moveNumber,
    spoken: `${name}, ${standing}`,
    mistakes: reviewed.listed(analysis.review),
  };
  const go = (to: Cursor): void => act(() => reviewed.go(to));
  const onMove = (event: CustomEvent<Move>): void => tryMove(event.detail.point);
  const viewButton = (each: typeof view): TemplateResult =>
    html`<button aria-pressed=${each === view} @click=${() => act(() => (reviewed.view = each))}>
      ${text.views[each]}
    </button>`;
  return html`<div class="review">
    <go-board
      part="board"
      interactive
      stepping
      .game=${cursor.game}
      .toPlay=${reviewed.toPlay}
      .marks=${mistake ? marksOf(mistake) : markupAt(cursor).marks}
      .variation=${variationOf(mistake)}
      @go-move=${onMove}
    ></go-board>
    <div class="side stack">
      <p class="players heading" dir="auto">${playersOf(infoOf(cursor.record.root), viewerText)}</p>
      <div class="steps">
        <p class="standing" part="standing"><b>${standing}</b> <span class="muted">${name}</span></p>
        ${stepButtons(cursor, viewerText, go)}
      </div>
      ${renderCurve(curve, text, (move) => act(() => reviewed.goToMove(move)))}
      <div class="views">${viewButton("winRate")}${viewButton("score")}</div>
      <div class="findings stack">${renderFindings(parts, mistake)}</div>
      <div class="note" part="note">${renderNote(parts, mistake)}</div>
      ${renderNode(cursor, viewerText, go)}
      <div class="row actions">${actions}</div>
    </div>
  </div>`;
}
