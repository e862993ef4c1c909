import { html, type TemplateResult } from "lit";
import type { ViewerText } from "../language/en/viewer.js";
import { icon, STEP_ICONS } from "../theme/icon.js";

/** An arrow that steps through a game. At the game's end it is not `disabled`, which would drop the focus. */
export function stepButton(
  name: keyof typeof STEP_ICONS,
  text: ViewerText,
  atEnd: boolean,
  press: () => void,
): TemplateResult {
  return html`<button class="quiet icon" aria-label=${text[name]} aria-disabled=${atEnd} @click=${press}>
    ${icon(STEP_ICONS[name])}
  </button>`;
}
