import type { Move } from "@hinoki-go/rules";
import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { icon, STEP_ICONS } from "../../theme/icon.js";
import { button } from "./button.js";
import type { Scene } from "./scene.js";

const STEPS = { first: -Infinity, previous: -1, next: 1, last: Infinity };

/** The number of the move to highlight. A move that is only tried is not in the list. */
function currentMove({ viewpoint }: Scene): number | undefined {
  return viewpoint.isTrying ? undefined : viewpoint.shown.moveNumber;
}

function entry(
  { viewpoint, text }: Scene,
  move: Move,
  number: number,
  current: boolean,
  stop: boolean,
): TemplateResult {
  const point = move.point === "pass" ? text.passInList : move.point;
  return html`<li>
    <button tabindex=${stop ? 0 : -1} aria-current=${current} @click=${() => viewpoint.jumpTo(number)}>
      <small>${number}</small>
      <i class="chip ${move.color}" role="img" aria-label=${text.colors[move.color]}></i> ${point}
    </button>
  </li>`;
}

/** Every move, as one stop of the Tab key. */
export function moveList(scene: Scene): TemplateResult {
  const { match, text } = scene;
  const { moves } = match.game;
  if (moves.length === 0) return html`<p class="moves empty">${text.noMoves}</p>`;
  const shown = currentMove(scene);
  const entries = moves.map((move, index) => {
    const [current, stop] = [index + 1 === shown, index + 1 === (shown || 1)];
    return guard([move, current, stop, text], () => entry(scene, move, index + 1, current, stop));
  });
  return html`<ol class="moves" part="moves" aria-label=${text.moves}>
    ${entries}
  </ol>`;
}

export function arrows({ match, viewpoint, text }: Scene): TemplateResult[] {
  return (Object.keys(STEPS) as (keyof typeof STEPS)[]).map((name) => {
    const atEnd = STEPS[name] < 0 ? viewpoint.shown.moveNumber === 0 : viewpoint.isPresent;
    const beckons = name === "last" && !atEnd && !match.result;
    return button(icon(STEP_ICONS[name]), () => viewpoint.step(STEPS[name]), {
      look: `icon ${name} ${beckons ? "primary" : "quiet"}`,
      name: text.steps[name],
      disabled: atEnd,
    });
  });
}
