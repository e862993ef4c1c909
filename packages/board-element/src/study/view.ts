import { infoOf } from "@hinoki-go/rules/sgf";
import { html, nothing, type TemplateResult } from "lit";
import { pointerSigns } from "../live/pointer.js";
import { stepButtons } from "../navigation/steps.js";
import { renderBoard } from "../review/board-view.js";
import { describe, renderEngine, renderGame } from "../review/view.js";
import { playersOf, renderNode } from "../viewer/panel.js";
import { renderCorrection, renderResult, type StudyParts } from "./relay-views.js";

/** The engine takes no larger board. */
const MOST_LINES = 19;

/** Whose board this is, and the ways to make it one's own or everyone's. */
function renderWhereabouts({ board, studyText: text }: StudyParts): TemplateResult {
  const { study, history, act } = board;
  const button = (label: string, change: () => unknown, look = ""): TemplateResult =>
    html`<button class=${look} @click=${() => act(change)}>${label}</button>`;
  const layOut = (says: string, ...buttons: unknown[]): TemplateResult =>
    html`<div class="whereabouts ${history.whereabouts}" part="whereabouts">
      <p role="status">${says}</p>
      <div class="row">${buttons}</div>
    </div>`;
  if (history.whereabouts === "wandering") {
    const show = study.mayEdit ? button(text.showEveryone, () => history.showEveryone()) : nothing;
    return layOut(
      study.mayEdit ? text.wanderingEditor : text.wandering,
      button(text.rejoin, () => history.rejoin(), "primary"),
      show,
    );
  }
  const wander = button(text.tryPrivately, () => (history.whereabouts = "wandering"));
  if (study.isPresenting) {
    const point = html`<button
      aria-pressed=${board.isPointing}
      @click=${() => act(() => board.setPointing(!board.isPointing))}
    >
      ${text.point}
    </button>`;
    return layOut(text.presenting, point, wander);
  }
  const { owner, editors = [], presenter } = study.roles ?? {};
  const name = [owner, ...editors].find((member) => member?.id === presenter)?.name;
  const present = study.mayEdit ? button(text.takeOver, () => history.showEveryone()) : nothing;
  return layOut(name ? text.following(name) : text.followingUnnamed, present, wander);
}

function renderAnalysis(parts: StudyParts, spoken: string): unknown {
  const { board, reviewed, studyText } = parts;
  const { width, height } = reviewed.cursor.game.position;
  if (Math.max(width, height) > MOST_LINES) return nothing;
  const hasGame = board.isAided && reviewed.moves > 0;
  return html`${renderEngine(parts)}
  ${
    hasGame
      ? html`<div class="switches whole-game">
          <button
            class="quiet"
            role="switch"
            aria-checked=${board.reviewsGame}
            @click=${() => board.act(() => board.setReviewsGame(!board.reviewsGame))}
          >
            ${studyText.wholeGame}
          </button>
        </div>`
      : nothing
  }
  ${hasGame && board.reviewsGame ? renderGame(parts, spoken) : nothing}`;
}

function renderTools(parts: StudyParts): TemplateResult {
  const { board, studyText } = parts;
  const { editor, isEditing } = board;
  const onToggle = ({ target }: Event): void => board.setEditing((target as HTMLDetailsElement).open);
  return html`<div class="folds">
    <details .open=${isEditing} @toggle=${onToggle}>
      <summary>${studyText.tools}</summary>
      ${isEditing ? editor.renderTools() : nothing}
    </details>
    ${editor.renderDetails()}
    <details>
      <summary>${studyText.result.title}</summary>
      ${renderResult(parts)}
    </details>
  </div>`;
}

/** `notice` says what was refused. The slot takes the page's people and chat. */
export function renderStudy(parts: StudyParts, notice: unknown): TemplateResult {
  const { board, reviewed, text, viewerText, studyText } = parts;
  const { study, editor, history, isCorrecting } = board;
  const { cursor } = reviewed;
  const [name, standing] = describe(parts);
  const [choices, warnings, comment] = renderNode(cursor, viewerText, editor.go);
  const info = infoOf(cursor.record.root);
  const signs = pointerSigns(study.focus, cursor, studyText.pointed);
  const corrected = board.correctionWay === "insert" ? cursor.game.toPlay : cursor.move?.color;
  const added = isCorrecting
    ? { toPlay: corrected, marking: board.correctionWay === "remove" }
    : { signs, marking: board.isPointing };
  const correct = html`<button class="quiet correct" @click=${() => board.act(() => board.beginCorrection())}>
    ${studyText.correct}
  </button>`;
  const undo = html`<span class="edit-row">${editor.renderUndo()}</span>`;
  return html`<div class="review study" @pointerup=${board.pickByTouch}>
    ${renderBoard(board, text, added)}
    <div class="side stack">
      <div class="steps">
        <p class="standing" part="standing"><b>${standing}</b> <span class="muted">${name}</span></p>
        ${stepButtons(cursor, viewerText, editor.go)}
      </div>
      ${isCorrecting ? renderCorrection(parts) : renderWhereabouts(parts)} ${notice}
      ${
        study.mayEdit
          ? html`<div class="own">${isCorrecting ? nothing : [editor.renderActions(), correct]}${undo}</div>`
          : history.can("undo") || history.can("redo")
            ? html`<div class="own">${undo}</div>`
            : nothing
      }
      ${
        (info.black ?? info.white ?? info.result)
          ? html`<p class="names" dir="auto">
              ${playersOf(info, viewerText)} <b>${info.result?.slice(0, 20)}</b>
            </p>`
          : nothing
      }
      ${study.mayEdit ? editor.renderComment() : comment}${choices}${warnings}${editor.renderTree()}
      ${study.mayEdit && !isCorrecting ? renderTools(parts) : nothing}
      ${renderAnalysis(parts, `${name}, ${standing}`)}
    </div>
    <div class="record"><slot></slot></div>
  </div>`;
}
