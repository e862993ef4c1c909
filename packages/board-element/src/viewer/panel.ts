import { commentOf, infoOf, type GameInfo, type SgfNode } from "@hinoki-go/rules/sgf";
import { html, nothing, type TemplateResult } from "lit";
import type { ViewerText } from "../language/en/viewer.js";
import type { STEP_ICONS } from "../theme/icon.js";
import { choicesAt } from "./markup.js";
import { stepButton } from "./step-button.js";
import type { Walk } from "./walk.js";

/** The most games of a collection that are offered in its list. */
const MAX_LISTED = 5000;

/** Runs a change to the walk, and shows its outcome. */
export type Act = (change: () => void) => void;

export function playersOf(info: GameInfo, text: ViewerText): string {
  const { black = text.black, white = text.white, blackRank, whiteRank } = info;
  return [black, blackRank, "–", white, whiteRank].filter(Boolean).join(" ");
}

/** The node's name and comment, after the comment on the whole game. */
export function proseAt({ step: { node } }: Walk): string {
  return [node.properties.GC, node.properties.N, commentOf(node)]
    .join("\n")
    .trim()
    .replace(/\n{3,}/g, "\n\n");
}

export function renderGames(
  records: SgfNode[],
  opened: number,
  text: ViewerText,
  open: (index: number) => void,
): unknown {
  if (records.length < 2) return nothing;
  const onChange = (event: Event): void => open((event.target as HTMLSelectElement).selectedIndex);
  return html`<select aria-label=${text.game} @change=${onChange}>
    ${records
      .slice(0, MAX_LISTED)
      .map(infoOf)
      .map(
        (info, index) =>
          new Option(
            `${index + 1}. ${info.name ?? playersOf(info, text)}`,
            undefined,
            index === opened,
            index === opened,
          ),
      )}
  </select>`;
}

function renderSteps(walk: Walk, text: ViewerText, act: Act): TemplateResult {
  const { depth, step } = walk;
  const end = walk.line.length - 1;
  const button = (name: keyof typeof STEP_ICONS, to: number): TemplateResult =>
    stepButton(name, text, to === depth, () => act(() => walk.goTo(to)));
  const onInput = (event: Event): void =>
    act(() => walk.goTo((event.target as HTMLInputElement).valueAsNumber));
  return html`<div class="row steps" part="controls">
    ${button("first", 0)}${button("previous", Math.max(0, depth - 1))}${button("next", Math.min(end, depth + 1))}${button("last", end)}
    <input
      type="range"
      aria-label=${text.move}
      aria-valuetext=${step.game.moveNumber}
      max=${end}
      .value=${`${depth}`}
      @input=${onInput}
    />
    <span class="number muted"
      >${step.game.moveNumber}${step.move?.point === "pass" ? ` ${text.pass}` : ""}</span
    >
  </div>`;
}

function renderInfo({ root, info, step: { game } }: Walk, text: ViewerText): unknown {
  if (!Object.keys(info).length) return nothing;
  const facts = {
    ...info,
    rules: root.properties.RU?.[0],
    komi: root.properties.KM && `${game.komi}`,
    handicap: game.handicap,
    captures: `${text.black} ${game.captures.black}, ${text.white} ${game.captures.white}`,
  };
  const rows = Object.entries(text.info).map(([key, label]) => {
    const fact = facts[key as keyof ViewerText["info"]];
    return fact
      ? html`<dt class="muted">${label}</dt>
          <dd dir="auto">${fact}</dd>`
      : nothing;
  });
  const title = (info.black ?? info.white) ? playersOf(info, text) : (info.name ?? text.about);
  return html`<details part="info">
    <summary>${title}</summary>
    <dl>${rows}</dl>
  </details>`;
}

/** What stands under the board: only the parts that the record has something for. */
export function renderWalk(walk: Walk, text: ViewerText, act: Act): unknown[] {
  const prose = proseAt(walk);
  const choices = choicesAt(walk.step).map(({ letter, move }, index) => {
    const name = move?.point === "pass" ? text.pass : move?.point;
    return html`<button @click=${() => act(() => walk.take(index))}>
      <span class="visually-hidden">${text.variation}</span> <b>${letter}</b> ${name}
    </button>`;
  });
  const warnings = walk.step.warnings.map(
    ({ code, line, detail }) => `${text.line} ${line}: ${detail} ${text.warnings[code]}.`,
  );
  return [
    walk.line.length > 1 ? renderSteps(walk, text, act) : nothing,
    choices.length ? html`<div class="row" part="variations">${choices}</div>` : nothing,
    warnings.length
      ? html`<p class="message error" part="message" role="alert">${warnings.join(" ")}</p>`
      : nothing,
    prose
      ? html`<p class="comment" part="comment" dir="auto" tabindex="0" role="note">${prose}</p>`
      : nothing,
    renderInfo(walk, text),
  ];
}
