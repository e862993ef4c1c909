import type { Move } from "@hinoki-go/rules";
import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { stepControls } from "../../navigation/steps.js";
import type { GameScene } from "./scene.js";

/** The list is made of blocks, so that a new move lays out its own and not the whole game. The styles know this number. */
const BLOCK = 12;

/** The number of the move to highlight. A move that is only tried is not in the list. */
function currentMove({ history }: GameScene): number | undefined {
  return history.isTrying ? undefined : history.shown.moveNumber;
}

function entry(
  { history, text }: GameScene,
  move: Move,
  number: number,
  current: boolean,
  stop: boolean,
): TemplateResult {
  const point = move.point === "pass" ? text.passInList : move.point;
  return html`<div role="listitem">
    <button tabindex=${stop ? 0 : -1} aria-current=${current} @click=${() => history.jumpTo(number)}>
      <small>${number}</small>
      <i class="chip ${move.color}" role="img" aria-label=${text.colors[move.color]}></i> ${point}
    </button>
  </div>`;
}

/** Every move, as one stop of the Tab key. */
function moveList(scene: GameScene): TemplateResult {
  const { match, text } = scene;
  const { moves } = match.game;
  if (moves.length === 0) return html`<p class="moves empty">${text.noMoves}</p>`;
  const shown = currentMove(scene);
  const tabStop = shown || 1;
  const blocks = Array.from({ length: Math.ceil(moves.length / BLOCK) }, (_, index) => {
    const before = index * BLOCK;
    const block = moves.slice(before, before + BLOCK);
    const holdsTabStop = tabStop > before && tabStop <= before + BLOCK;
    const entries = (): unknown[] =>
      block.map((move, offset) => {
        const number = before + offset + 1;
        const [current, stop] = [number === shown, number === tabStop];
        return guard([move, current, stop, text], () => entry(scene, move, number, current, stop));
      });
    return guard(
      [block.at(-1), holdsTabStop && `${shown}`, text],
      () => html`<div class="block">${entries()}</div>`,
    );
  });
  return html`<div class="moves" part="moves" role="list" aria-label=${text.moves}>${blocks}</div>`;
}

function arrows({ match, history, text }: GameScene): TemplateResult[] {
  return stepControls(
    (moves) => history.isAtEnd(moves),
    text.steps,
    (step, name) => (name === "last" ? history.backToGame() : history.go(step)),
    history.isPresent || match.result ? undefined : "last",
  );
}

/** The moves with their arrows. */
export function scoreSheet(scene: GameScene): TemplateResult {
  const { match, history, text } = scene;
  return html`<div class="sheet">
    <div class="record">
      ${guard([match.game, history.shown, history.isTrying, text], () => moveList(scene))} ${arrows(scene)}
    </div>
  </div>`;
}
