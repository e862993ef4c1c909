import { infoOf } from "@hinoki-go/rules/sgf";
import { html, nothing, type TemplateResult } from "lit";
import type { ReviewText } from "../language/en/review.js";
import type { ViewerText } from "../language/en/viewer.js";
import { stepButtons } from "../navigation/steps.js";
import { playersOf, renderNode } from "../viewer/panel.js";
import type { AnalysisBoard } from "./analysis-board.js";
import { describeCandidate, renderCandidates } from "./analysis-view.js";
import { renderBoard } from "./board-view.js";
import { isWellRead, visitsOf } from "./candidates.js";
import { renderColors, renderExplanation, renderPhases } from "./coach-view.js";
import { renderCurve, type CurveView } from "./curve.js";
import { causeOf, isOfRecord } from "./failure.js";
import { renderMistakes } from "./mistake-list.js";
import { isCoaching, isRough } from "./review-job.js";
import { isOneSided, type ReviewedGame } from "./reviewed-game.js";
import { chanceOf, explain, leadOf, nameOf } from "./wording.js";

export interface ReviewParts {
  board: AnalysisBoard;
  reviewed: ReviewedGame;
  text: ReviewText;
  viewerText: ViewerText;
  /** The ways into a practice, and the one under way, where the host offers them. */
  practice?: { find: unknown; playOn: unknown; panel: unknown };
}

/** The position's name, and how the game stands there as far as that is known. */
export function describe({ board, reviewed, text }: ReviewParts): [name: string, standing: string] {
  const { lastMove, moveNumber } = reviewed.cursor.game;
  const name = moveNumber
    ? `${text.move(moveNumber)}${lastMove ? ` · ${nameOf(lastMove.point, text)}` : ""}`
    : text.start;
  const { analysis, estimate } = board.position;
  const curves = reviewed.variation ? undefined : (board.job.review ?? board.job.progress);
  const onCurve = curves?.winRate[moveNumber] !== undefined && {
    winRate: curves.winRate[moveNumber],
    score: curves.score[moveNumber],
  };
  const standing = analysis ? (isWellRead(analysis) ? analysis : onCurve) : onCurve || estimate;
  if (!standing) return [name, board.isAided ? "…" : text.toPlay(text.colors[reviewed.toPlay])];
  const [chance, lead] = [chanceOf(standing.winRate, text), leadOf(standing.score, text)];
  // Without a curve there is no choice between the two.
  return [name, !reviewed.moves ? `${chance}, ${lead}` : reviewed.view === "score" ? lead : chance];
}

function renderSwitch(label: string, isOn: boolean, set: (isOn: boolean) => void): TemplateResult {
  return html`<button class="quiet" role="switch" aria-checked=${isOn} @click=${() => set(!isOn)}>
    ${label}
  </button>`;
}

function renderFailure(parts: ReviewParts, say: (cause: string) => string, failure: Error): TemplateResult {
  const { board, reviewed, text, viewerText } = parts;
  return html`<div class="stack">
    <p class="message error" part="message" role="alert">
      ${say(causeOf(failure, reviewed, text, viewerText))}
    </p>
    ${isOfRecord(failure) ? nothing : html`<button @click=${() => board.retry()}>${text.retry}</button>`}
  </div>`;
}

function renderRoughness({ board, text }: ReviewParts): unknown {
  if (!isRough(board.job.review) && !isRough(board.position.estimate)) return nothing;
  return html`<div class="stack">
    <p class="message" part="message" role="status">${text.problems.rough}</p>
    <button @click=${() => board.retry()}>${text.retry}</button>
  </div>`;
}

export function renderEngine(parts: ReviewParts): TemplateResult {
  return html`${renderRoughness(parts)}${renderThoughts(parts)}`;
}

function renderThoughts(parts: ReviewParts): TemplateResult {
  const { board, text } = parts;
  const { isAided, position, candidates, editor, act, explained } = board;
  if (explained?.punishment) return renderExplanation(board, explained, text);
  const { analysis, failure } = position;
  const pinned = candidates.find(({ point }) => point === board.pinned);
  const findings = failure
    ? renderFailure(parts, text.problems.analysis, failure)
    : position.hasCandidates
      ? renderCandidates(candidates, board.pinned, text, board)
      : nothing;
  return html`<div class="engine" part="analysis">
    <div class="switches">
      ${renderSwitch(text.analysis, isAided, (isOn) => board.setAided(isOn))}
      ${isAided ? renderSwitch(text.territory, board.showsTerritory, (isOn) => act(() => (board.showsTerritory = isOn))) : nothing}
      ${analysis ? html`<span class="visits muted">${text.visits(visitsOf(analysis))}</span>` : nothing}
    </div>
    ${isAided ? findings : nothing}
    ${
      pinned
        ? html`<div class="line">
            <p>${describeCandidate(pinned, text)}</p>
            <button @click=${() => editor.play(pinned.line)}>${text.playLine}</button>
          </div>`
        : nothing
    }
  </div>`;
}

function renderFindings(parts: ReviewParts): unknown {
  const { board, reviewed, text } = parts;
  const { review, progress, failure } = board.job;
  if (failure) return renderFailure(parts, text.problems.engine, failure);
  if (!review) {
    return html`<label class="thinking muted">
      ${text.thinking}<progress part="progress" .value=${progress?.fraction ?? 0}></progress>
    </label>`;
  }
  return html`${renderMistakes(reviewed.listed(review), reviewed.view, board.explained, text, board.explain)}
  ${parts.practice?.find}
  ${isOneSided(review) && !board.mistake ? html`<p class="muted">${text.oneSided}</p>` : nothing}`;
}

/** The curve, and the moves that cost the most. */
export function renderGame(parts: ReviewParts, spoken: string): TemplateResult {
  const { board, reviewed, text } = parts;
  const { review, progress } = board.job;
  const { view, moves } = reviewed;
  const values = (review ?? progress)?.[view] ?? [];
  const cursor = reviewed.fork.game.moveNumber;
  const curve = { view, values, moves, cursor, spoken, mistakes: reviewed.listed(review) };
  const viewButton = (each: CurveView): TemplateResult =>
    html`<button aria-pressed=${each === view} @click=${() => board.act(() => (reviewed.view = each))}>
      ${text.views[each]}
    </button>`;
  return html`${renderCurve(curve, text, (move) => board.editor.go(reviewed.atMove(move)))}
    <div class="views">${viewButton("winRate")}${viewButton("score")}</div>
    <div class="findings stack">${renderColors(board, text)}${renderFindings(parts)}</div>`;
}

function renderNote({ board, reviewed, text }: ReviewParts): unknown {
  const { mistake, explained, isAided, position } = board;
  if (reviewed.variation) {
    return html`<div class="row">
      <button @click=${() => board.editor.go(reviewed.fork)}>
        ${reviewed.moves ? text.backToGame : text.backToStart}
      </button>
      <span class="muted">${reviewed.isTrying ? text.trying : text.inVariation}</span>
    </div>`;
  }
  if (explained?.punishment) return nothing;
  return mistake
    ? html`<p>${explain(mistake, text)} <span class="muted">${explained ? text.legend : nothing}</span></p>`
    : html`<p class="muted">
        ${isAided && position.hasCandidates ? text.figures : nothing} ${text.tryHint}
      </p>`;
}

/** The record's own words, its tree, and the editor's tools, which stay folded away until they are wanted. */
function renderRecord({ board, reviewed, text, viewerText }: ReviewParts): TemplateResult {
  const { editor, isEditing } = board;
  const [choices, warnings, comment] = renderNode(reviewed.cursor, viewerText, editor.go);
  const onToggle = ({ target }: Event): void => board.setEditing((target as HTMLDetailsElement).open);
  const tools = (): unknown[] => [
    editor.renderTools(),
    editor.renderActions(),
    editor.renderComment(),
    editor.renderDetails(),
  ];
  return html`${isEditing ? nothing : comment}${choices}${warnings}${editor.renderTree()}
    <div class="editing">
      <details .open=${isEditing} @toggle=${onToggle}>
        <summary>${text.edit}</summary>
        <div class="stack">${isEditing ? tools() : nothing}</div>
      </details>
      <div class="edit-row undo">${editor.renderUndo()}</div>
    </div>`;
}

/** The board, the engine's findings, and the record. `actions` are the element's own buttons. */
export function renderReview(parts: ReviewParts, actions: unknown): TemplateResult {
  const { board, reviewed, text, viewerText } = parts;
  const { cursor } = reviewed;
  const [name, standing] = describe(parts);
  const { komi, handicap } = reviewed.end.game;
  const lacksKomi = !komi && !handicap && !cursor.record.root.properties.KM;
  const { review } = board.job;
  const panels = board.practice
    ? parts.practice?.panel
    : html`<div class="steps">
          <p class="standing" part="standing"><b>${standing}</b> <span class="muted">${name}</span></p>
          ${stepButtons(cursor, viewerText, board.step)}
        </div>
        ${renderEngine(parts)} ${reviewed.moves ? renderGame(parts, `${name}, ${standing}`) : nothing}
        <div class="note" part="note">${renderNote(parts)}</div>
        ${lacksKomi ? html`<p class="muted no-komi">${text.noKomi}</p>` : nothing}`;
  const record = html`${isCoaching(review) ? renderPhases(review.phases, board.color, text) : nothing}
    ${review ? html`<slot name="findings"></slot>` : nothing} ${parts.practice?.playOn}${renderRecord(parts)}
    <div class="row actions">${actions}</div>`;
  return html`<div class="review">
    ${renderBoard(board, text)}
    <div class="side stack">
      <p class="players heading" dir="auto">${playersOf(infoOf(cursor.record.root), viewerText)}</p>
      ${panels}
    </div>
    <div class="record stack">${board.practice ? nothing : record}</div>
  </div>`;
}
