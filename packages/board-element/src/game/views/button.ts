import { html, type TemplateResult } from "lit";
import { ifDefined } from "lit/directives/if-defined.js";

export interface ButtonOptions {
  /** Classes, such as `primary`. */
  look?: string;
  /** A disabled button keeps its place in the tab order, and the focus if it has it. */
  disabled?: boolean;
  pressed?: boolean;
  /** The name, for a button that shows only a picture. */
  name?: string;
  takesFocus?: boolean;
  /** It is meant to be pressed several times in a row. */
  repeats?: boolean;
}

export function button(content: unknown, press: () => void, options: ButtonOptions = {}): TemplateResult {
  const { look, disabled, pressed, name, takesFocus, repeats } = options;
  return html`<button
    class=${ifDefined(look)}
    aria-disabled=${ifDefined(disabled || undefined)}
    aria-pressed=${ifDefined(pressed)}
    aria-label=${ifDefined(name)}
    title=${ifDefined(name)}
    ?data-takes-focus=${takesFocus}
    ?data-repeats=${repeats}
    @click=${() => disabled || press()}
  >
    ${content}
  </button>`;
}
