import { calendarDate } from "@hinoki-go/board-element/puzzles";
import { html, nothing, type TemplateResult } from "lit";
import { shareText } from "../../language/en/share.js";
import { LANGUAGES, LANGUAGE_TAGS } from "../../language/languages.js";
import { choices, type Choice } from "../choices.js";
import { translate } from "../language.js";
import { placeFields, placeOf, type PlaceField, type Selection } from "./selection.js";

type Change = (change: Partial<Selection>) => void;

const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

function optionsOf<Value extends string>(labels: Record<Value, string>): Choice<Value>[] {
  return Object.entries<string>(labels).map(([value, label]) => ({ value: value as Value, label }));
}

function subjectFields(selection: Selection, change: Change, open: (file: File) => void): unknown {
  const text = translate(shareText);
  const { subject } = selection;
  if (subject === "daily") {
    return html`<label class="field">
      ${text.date}
      <input
        type="date"
        max=${calendarDate()}
        .value=${selection.date}
        @input=${(event: Event) => change({ date: valueOf(event) })}
      />
      <small class="muted">${text.dateHint}</small>
    </label>`;
  }
  if (subject === "puzzle" || subject === "game" || subject === "study") {
    return html`<label class="field">
      ${text[subject]}
      <input
        maxlength="500"
        .value=${selection[subject]}
        @input=${(event: Event) => change({ [subject]: valueOf(event) })}
      />
      ${subject === "game" ? html`<small class="muted">${text.gameHint}</small>` : nothing}
    </label>`;
  }
  if (subject === "lesson") {
    const lessons = [..."1234567"].map((value) => ({ value, label: value }));
    return choices("lesson", text.lesson, lessons, selection.lesson, (lesson) => change({ lesson }));
  }
  const openChosen = (event: Event): void => {
    const [file] = (event.target as HTMLInputElement).files ?? [];
    if (file) open(file);
  };
  return html`<label class="field">
      ${text.record}
      <textarea
        rows="4"
        spellcheck="false"
        placeholder="(;SZ[9];B[ee];W[gc])"
        .value=${selection.sgf}
        @input=${(event: Event) => change({ sgf: valueOf(event) })}
      ></textarea>
    </label>
    <label class="button file">
      ${text.file}<input class="visually-hidden" type="file" @change=${openChosen} />
    </label>
    ${choices("kind", text.showAs, optionsOf(text.kinds), selection.recordKind, (recordKind) => change({ recordKind }))}`;
}

const EXAMPLES: Record<PlaceField, string> = { move: "40", node: "57", view: "A1-H6", figure: "1-50" };

function placeField(name: PlaceField, selection: Selection, change: Change): TemplateResult {
  const text = translate(shareText);
  const isRefused = !!selection[name].trim() && !(name in placeOf(selection));
  return html`<label class="field">
    ${text.place[name]}
    <input
      maxlength="20"
      aria-invalid=${isRefused}
      .value=${selection[name]}
      @input=${(event: Event) => change({ [name]: valueOf(event) })}
    />
    <small class="muted">${(isRefused ? text.placeRefused : text.placeHint)(EXAMPLES[name])}</small>
  </label>`;
}

export function selectionForm(
  selection: Selection,
  change: Change,
  open: (file: File) => void,
): TemplateResult {
  const text = translate(shareText);
  const languages = optionsOf({
    "": text.automatic,
    ...Object.fromEntries(LANGUAGE_TAGS.map((tag) => [tag, LANGUAGES[tag].name])),
  });
  return html`<div class="subjects">
      ${choices("subject", text.what, optionsOf(text.subjects), selection.subject, (subject) => change({ subject }))}
    </div>
    ${subjectFields(selection, change, open)}
    <div class="place">${placeFields(selection).map((name) => placeField(name, selection, change))}</div>
    ${choices("embed-theme", text.theme, optionsOf(text.themes), selection.theme, (theme) => change({ theme }))}
    ${choices("embed-language", text.language, languages, selection.lang, (lang) => change({ lang }))}
    <label class="check">
      <input
        type="checkbox"
        .checked=${selection.coordinates}
        @change=${() => change({ coordinates: !selection.coordinates })}
      />
      ${text.coordinates}
    </label>`;
}
