import { sameTime } from "@hinoki-go/party/protocol";
import { FREE_TIMES, freeTime, timing, type TimeControl } from "@hinoki-go/rules/match";
import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { roomText } from "../language/en/rooms.js";
import { timeFieldText } from "../language/en/time.js";
import { choices } from "./choices.js";
import { translate } from "./language.js";
import { timeText } from "./rooms/text.js";
import { SiteElement } from "./site-element.js";

type FreeKind = keyof typeof FREE_TIMES;
type Figure = "minutes" | "increment" | "periods" | "seconds";

const FIRST_OF_KIND: Record<FreeKind, TimeControl> = {
  "byo-yomi": { type: "byo-yomi", minutes: 10, periods: 5, seconds: 30 },
  clock: { type: "clock", minutes: 15, increment: 10 },
};

let fields = 0;

/** The usual times in a row, and under "Other" any increment or byo-yomi. */
@customElement("hinoki-time-field")
export class TimeField extends SiteElement {
  static override styles = css`
    hinoki-time-field {
      display: grid;
      gap: 0.45rem;

      p {
        margin: 0;
        font-size: 0.85rem;
      }
      .other-time {
        display: grid;
        gap: 0.5rem;
        padding: 0.6rem;
        border: 1px solid var(--go-border);
        border-radius: var(--go-radius);

        legend,
        .field {
          font-size: 0.85rem;
        }
      }
      .figures {
        display: grid;
        grid-auto-columns: minmax(0, 1fr);
        grid-auto-flow: column;
        align-items: end;
        gap: 0.4rem;

        input {
          width: 100%;
          font-size: 1rem;
        }
      }
    }
  `;

  @property({ attribute: false }) time!: TimeControl;
  /** The choices, in their order. */
  @property({ attribute: false }) offered: readonly (TimeControl | "other")[] = [];
  @property({ attribute: false }) change!: (time: TimeControl) => void;
  /** Whether nobody elsewhere is kept waiting, so that a game without a clock has no limit to explain. */
  @property({ type: Boolean }) local = false;

  /** The last time that was typed. "Other" stays open for it, even if it is one of the usual times. */
  @state() private typed?: TimeControl;
  @state() private mistake?: string;
  private readonly name = `time-${fields++}`;

  protected override willUpdate(changed: PropertyValues): void {
    const before = changed.get("time") as TimeControl | undefined;
    if (before && !sameTime(before, this.time)) this.mistake = undefined;
  }

  protected override render(): TemplateResult {
    const text = translate(timeFieldText);
    const { time, typed } = this;
    const usual = this.offered.find((each) => each !== "other" && sameTime(each, time));
    const chosen = !usual || (typed && sameTime(typed, time)) ? "other" : usual;
    const options = this.offered.map((value) => ({
      value,
      label: value === "other" ? text.other : timeText(value),
    }));
    const choose = (value: TimeControl | "other"): void => {
      this.typed = this.mistake = undefined;
      this.change(value === "other" ? FIRST_OF_KIND["byo-yomi"] : value);
    };
    const { clock } = timing(time);
    return html`<div class="usual-times">
        ${choices(this.name, translate(roomText).time, options, chosen, choose)}
      </div>
      ${chosen === "other" && time.type in FREE_TIMES ? this.otherTime(time.type as FreeKind) : nothing}
      ${this.mistake ? html`<p class="message error" role="alert">${this.mistake}</p>` : nothing}
      ${this.local && !clock ? nothing : html`<p class="time-note muted">${timing(time).explain(text)} ${this.local ? text.atOneDevice : nothing}</p>`}`;
  }

  private otherTime(kind: FreeKind): TemplateResult {
    const text = translate(timeFieldText);
    const kinds = (["byo-yomi", "clock"] as const).map((value) => ({ value, label: text.kinds[value] }));
    const figures = Object.entries(FREE_TIMES[kind]) as [Figure, readonly [number, number]][];
    return html`<div class="other-time">
      ${choices(`${this.name}-kind`, text.kind, kinds, kind, (value) => this.change(FIRST_OF_KIND[value]))}
      <div class="figures">
        ${keyed(
          kind,
          figures.map(([name, range]) => this.figure(name, range)),
        )}
      </div>
    </div>`;
  }

  private figure(name: Figure, [least, most]: readonly [number, number]): TemplateResult {
    const text = translate(timeFieldText);
    const enter = ({ target }: Event): void => {
      const time = freeTime({ ...this.time, [name]: (target as HTMLInputElement).valueAsNumber });
      this.mistake = time ? undefined : text.outOfRange(text.figures[name], least, most);
      if (time && !sameTime(time, this.time)) this.change((this.typed = time));
    };
    return html`<label class="field">
      ${text.figures[name]}
      <input
        type="number"
        inputmode="numeric"
        required
        min=${least}
        max=${most}
        .value=${String((this.time as Partial<Record<Figure, number>>)[name])}
        @change=${enter}
      />
    </label>`;
  }
}
