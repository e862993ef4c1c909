import { changedTerms, LIMITS, SIZES, TIME_CONTROLS, type OnlineTerms } from "@hinoki-go/party/protocol";
import { maxHandicap } from "@hinoki-go/rules";
import { html, nothing, type TemplateResult } from "lit";
import { roomText } from "../../language/en/rooms.js";
import { setUpText } from "../../language/en/set-up.js";
import { choices } from "../choices.js";
import { icon } from "../icon.js";
import { currentLanguage, translate } from "../language.js";
import { sizeText, timeText } from "../rooms/text.js";
import "../time-field.js";

type Term = keyof OnlineTerms;

const STAKES = [0, 10, 50, 100, 250];
const TIMES = [...TIME_CONTROLS.slice(0, 4), "other", ...TIME_CONTROLS.slice(4)];
const HANDICAPS = [0, 2, 3, 4, 5, 6, 7, 8, 9];

interface TermsForm {
  terms: OnlineTerms;
  /** What the player last accepted. Whatever differs is highlighted. */
  known: OnlineTerms;
  /** The player's balance, which bounds the stake. */
  taler: number;
  readonly: boolean;
  /** One of the two is a program. */
  friendlyOnly?: boolean;
  change(change: Partial<OnlineTerms>): void;
}

export function termName(term: Term): string {
  const [text, { board, time, kind }] = [translate(setUpText), translate(roomText)];
  return { ...text, size: board, time, kind }[term];
}

function valueText<Key extends Term>(term: Key, value: OnlineTerms[Key]): string {
  const text = translate(setUpText);
  const amount = (value: number): string => (value === 0 ? text.none : String(value));
  const describers: { [Each in Term]: (value: OnlineTerms[Each]) => string } = {
    size: sizeText,
    time: timeText,
    kind: (kind) => translate(roomText)[kind],
    colors: (colors) => text[colors],
    komi: (komi) => komi.toLocaleString(currentLanguage()),
    handicap: amount,
    stake: (stake) => String(stake),
  };
  return describers[term](value);
}

function highlighted({ terms, known }: TermsForm, term: Term, field: TemplateResult): TemplateResult {
  const isChanged = changedTerms(known, terms).includes(term);
  const note = html`<span class="was">${translate(setUpText).was(valueText(term, known[term]))}</span>`;
  return html`<div class="term ${term} ${isChanged ? "changed" : ""}">
    ${field}${isChanged ? note : nothing}
  </div>`;
}

function choiceField<Key extends Term>(
  form: TermsForm,
  term: Key,
  values: readonly OnlineTerms[Key][],
  special: { disabled?: (value: OnlineTerms[Key]) => boolean } = {},
): TemplateResult {
  const { disabled = (): boolean => false } = special;
  const options = values.map((value) => ({
    value,
    label: valueText(term, value),
    disabled: disabled(value),
  }));
  const choose = (value: OnlineTerms[Key]): void => form.change({ [term]: value });
  return highlighted(form, term, choices(term, termName(term), options, form.terms[term], choose));
}

function komiField(form: TermsForm): TemplateResult {
  const text = translate(setUpText);
  const { komi, handicap } = form.terms;
  const step = (by: number, label: string, path: string): TemplateResult =>
    html`<button
      class="icon"
      data-repeats
      aria-label=${label}
      ?disabled=${handicap > 0 || Math.abs(komi + by) > LIMITS.komi}
      @click=${() => form.change({ komi: komi + by })}
    >
      ${icon(path)}
    </button>`;
  const field = html`<fieldset>
    <legend>${text.komi}</legend>
    <div class="stepper">
      ${step(-1, text.lessKomi, "M6 12h12")} <output>${valueText("komi", komi)}</output>
      ${step(1, text.moreKomi, "M6 12h12M12 6v12")}
    </div>
  </fieldset>`;
  return highlighted(form, "komi", field);
}

export function termsForm(form: TermsForm): TemplateResult {
  const { terms, taler } = form;
  const stakes = [...new Set([...STAKES, terms.stake])].sort((one, other) => one - other);
  const time = html`<hinoki-time-field
    .time=${terms.time}
    .offered=${TIMES}
    .change=${(time: OnlineTerms["time"]) => form.change({ time })}
  ></hinoki-time-field>`;
  return html`<fieldset class="terms" ?disabled=${form.readonly} aria-label=${translate(setUpText).title}>
    ${choiceField(form, "size", SIZES)}
    ${choiceField(form, "kind", ["rated", "friendly"], { disabled: (kind) => kind === "rated" && !!form.friendlyOnly })}
    ${highlighted(form, "time", time)}
    ${choiceField(form, "handicap", HANDICAPS, { disabled: (stones) => stones > maxHandicap(terms.size) })}
    ${komiField(form)} ${choiceField(form, "colors", ["lot", "weaker-black"])}
    ${choiceField(form, "stake", stakes, {
      disabled: (stake) => stake !== terms.stake && (terms.kind !== "rated" || stake > taler),
    })}
  </fieldset>`;
}
