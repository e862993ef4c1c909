import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";

export interface Choice<Value> {
  value: Value;
  label: unknown;
  disabled?: boolean;
}

/** A row of radio buttons under a legend. `name` must be unique on the page. */
export function choices<Value>(
  name: string,
  legend: string,
  options: readonly Choice<Value>[],
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  const radio = ({ value, label, disabled }: Choice<Value>): TemplateResult =>
    html`<label>
      <input
        type="radio"
        name=${name}
        .checked=${live(value === chosen)}
        ?disabled=${disabled}
        @change=${() => choose(value)}
      />
      ${label}
    </label>`;
  return html`<fieldset>
    <legend>${legend}</legend>
    <div class="choices">${options.map(radio)}</div>
  </fieldset>`;
}
