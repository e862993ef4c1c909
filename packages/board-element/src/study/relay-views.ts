// What one person needs to keep up the relay of a game on a real board: corrections, and the result.
import type { Cursor } from "@hinoki-go/rules/record";
import { html, nothing, type TemplateResult } from "lit";
import { detailOf, setDetail } from "../editor/details.js";
import type { StudyText } from "../language/en/study.js";
import type { ReviewParts } from "../review/view.js";
import { nameOf } from "../review/wording.js";
import { firstMisfit, isOutOfTurn, removeMove, swapLaterColors } from "./corrections.js";
import type { CorrectionWay, StudyBoard } from "./study-board.js";

export interface StudyParts extends ReviewParts {
  board: StudyBoard;
  studyText: StudyText;
}

const ON_POINTS = /^([BW]\+)([\d.]*)$/;

export function renderCorrection({ board, text, studyText }: StudyParts): TemplateResult {
  const words = studyText.correction;
  const { correctionWay: way, editor, act } = board;
  const { cursor } = board.history;
  const named = ({ game, move }: Cursor): string => words.move(game.moveNumber, nameOf(move!.point, text));
  const help =
    way === "insert"
      ? words.insert(text.colors[cursor.game.toPlay], cursor.move ? named(cursor) : words.start)
      : cursor.move
        ? words[way](named(cursor))
        : words.pick;
  const wayButton = (each: CorrectionWay): TemplateResult =>
    html`<button aria-pressed=${each === way} @click=${() => act(() => (board.correctionWay = each))}>
      ${words.ways[each]}
    </button>`;
  const misfit = firstMisfit(cursor);
  return html`<section class="correction stack" part="correction" aria-label=${words.title}>
    <div class="ways">${(Object.keys(words.ways) as CorrectionWay[]).map(wayButton)}</div>
    <p role="status">${help}</p>
    ${
      isOutOfTurn(cursor)
        ? html`<p role="status">${words.outOfTurn}</p>
            <button @click=${() => board.correct(swapLaterColors(cursor))}>${words.swap}</button>`
        : nothing
    }
    ${
      misfit
        ? html`<p class="row" role="alert">
            ${words.misfit(named(misfit))}
            <button @click=${() => editor.go(misfit)}>${words.showMisfit}</button>
          </p>`
        : nothing
    }
    <div class="row">
      ${
        way === "remove" && cursor.move
          ? html`<button class="danger" @click=${() => board.correct(removeMove(cursor))}>
              ${words.removeButton}
            </button>`
          : nothing
      }
      <button class="primary" @click=${() => act(() => board.endCorrection())}>${words.done}</button>
    </div>
  </section>`;
}

/** SGF's `RE`, by a list and a number: its signs are hard to find on a phone's keyboard. */
export function renderResult({ board, text, studyText }: StudyParts): TemplateResult {
  const words = studyText.result;
  const result = detailOf(board.history.cursor, "RE");
  const [, chosen = result, margin] = ON_POINTS.exec(result) ?? [];
  const set = (value: string): unknown => board.editor.change(setDetail(board.history.cursor, "RE", value));
  const wins = (["black", "white"] as const).flatMap((color) =>
    Object.entries(words.how).map(([how, said]): [string, string] => [
      `${color === "black" ? "B" : "W"}+${how === "points" ? "" : how}`,
      words.wins(text.colors[color], said),
    ]),
  );
  const options = new Map([["", words.none], ...wins, ["0", words.draw]]);
  if (!options.has(chosen)) options.set(chosen, chosen);
  const setMargin = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    const points = Number(field.value.replace(",", "."));
    const isValid = points % 0.5 === 0 && points >= 0 && points < 1000;
    field.setCustomValidity(isValid ? "" : words.badMargin);
    if (field.reportValidity()) set(chosen + (points || ""));
  };
  return html`<div class="fields result">
    <label class="field RU"
      >${words.title}<select @change=${({ target }: Event) => set((target as HTMLSelectElement).value)}>
        ${[...options].map(([value, name]) => html`<option value=${value} .selected=${value === chosen}>${name}</option>`)}
      </select></label
    >
    ${
      margin === undefined
        ? nothing
        : html`<label class="field RU"
            >${words.margin}<input inputmode="decimal" .value=${margin} @change=${setMargin}
          /></label>`
    }
  </div>`;
}
