import type { Mistake } from "@hinoki-go/engine";
import type { Move, Point } from "@hinoki-go/rules";
import { infoOf } from "@hinoki-go/rules/sgf";
import { html, nothing, type TemplateResult } from "lit";
import type { ReviewText } from "../language/en/review.js";
import type { ViewerText } from "../language/en/viewer.js";
import type { Mark } from "../paint/scene.js";
import { playersOf } from "../viewer/panel.js";
import { stepButton } from "../viewer/step-button.js";
import type { Analysis } from "./analysis.js";
import { renderCurve } from "./curve.js";
import { renderMistakes } from "./mistake-list.js";
import { betterLine } from "./played-game.js";
import { isOneSided, type Study } from "./study.js";
import { chanceOf, explain, leadOf, nameOf } from "./wording.js";

export interface StudyParts {
  study: Study;
  analysis: Analysis;
  text: ReviewText;
  viewerText: ViewerText;
  /** Runs a change to the study, and shows its outcome. */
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

function renderSteps({ study, viewerText, act }: StudyParts): unknown[] {
  const { cursor, moves, trial } = study;
  const steps = {
    first: [() => study.goTo(0), cursor === 0 && !trial],
    previous: [() => study.back(), cursor === 0 && !trial],
    next: [() => study.goTo(cursor + 1), cursor === moves],
    last: [() => study.goTo(moves), cursor === moves && !trial],
  } as const;
  return (Object.keys(steps) as (keyof typeof steps)[]).map((name) => {
    const [step, atEnd] = steps[name];
    return stepButton(name, viewerText, atEnd, () => act(step));
  });
}

/** The position's name, and how the game stands there as far as that is known. */
function describe({ study, analysis, text }: StudyParts): [name: string, standing: string] {
  const { lastMove, moveNumber } = study.shown;
  const name = moveNumber
    ? `${text.move(moveNumber)}${lastMove ? ` · ${nameOf(lastMove.point, text)}` : ""}`
    : text.start;
  const curves = analysis.review ?? analysis.progress;
  const winRate = study.trial ? analysis.estimate?.winRate : curves?.winRate[study.cursor];
  const score = study.trial ? analysis.estimate?.score : curves?.score[study.cursor];
  if (winRate === undefined || score === undefined) return [name, "…"];
  return [name, study.view === "score" ? leadOf(score, text) : chanceOf(winRate, text)];
}

function renderFindings(parts: StudyParts, mistake: Mistake | undefined): unknown {
  const { study, analysis, text, act } = parts;
  const { review, progress } = analysis;
  if (!review) {
    return html`<label class="thinking muted">
      ${text.thinking}<progress part="progress" .value=${progress?.fraction ?? 0}></progress>
    </label>`;
  }
  const show = ({ move }: Mistake): void => act(() => study.goTo(move - 1));
  return html`${renderMistakes(study.listed(review), study.view, mistake, text, show)}
  ${isOneSided(review) && !mistake ? html`<p class="muted">${text.oneSided}</p>` : nothing}`;
}

function renderNote({ study, text, act }: StudyParts, mistake: Mistake | undefined): unknown {
  if (study.trial) {
    return html`<div class="row">
      <button @click=${() => act(() => study.goTo(study.cursor))}>${text.backToGame}</button>
      <span class="muted">${text.trying}</span>
    </div>`;
  }
  return mistake
    ? html`<p>${explain(mistake, text)} <span class="muted">${text.legend}</span></p>`
    : html`<p class="muted">${text.tryHint}</p>`;
}

/** The board beside the curve. `actions` are the element's own buttons. */
export function renderStudy(parts: StudyParts, actions: unknown): TemplateResult {
  const { study, analysis, text, viewerText, act, tryMove } = parts;
  const { view, moves, cursor } = study;
  const mistake = study.mistakeAhead(analysis.review);
  const [name, standing] = describe(parts);
  const values = (analysis.review ?? analysis.progress)?.[view] ?? [];
  const curve = {
    view,
    values,
    moves,
    cursor,
    spoken: `${name}, ${standing}`,
    mistakes: study.listed(analysis.review),
  };
  const onMove = (event: CustomEvent<Move>): void => tryMove(event.detail.point);
  const viewButton = (each: typeof view): TemplateResult =>
    html`<button aria-pressed=${each === view} @click=${() => act(() => (study.view = each))}>
      ${text.views[each]}
    </button>`;
  return html`<div class="study">
    <go-board
      part="board"
      interactive
      stepping
      .game=${study.shown}
      .toPlay=${study.toPlay}
      .marks=${mistake && marksOf(mistake)}
      .variation=${variationOf(mistake)}
      @go-move=${onMove}
    ></go-board>
    <div class="side stack">
      <p class="players heading" dir="auto">${playersOf(infoOf(study.record), viewerText)}</p>
      <div class="steps">
        <p class="standing" part="standing"><b>${standing}</b> <span class="muted">${name}</span></p>
        ${renderSteps(parts)}
      </div>
      ${renderCurve(curve, text, (move) => act(() => study.goTo(move)))}
      <div class="views">${viewButton("winRate")}${viewButton("score")}</div>
      <div class="findings stack">${renderFindings(parts, mistake)}</div>
      <div class="note" part="note">${renderNote(parts, mistake)}</div>
      <div class="row actions">${actions}</div>
    </div>
  </div>`;
}
