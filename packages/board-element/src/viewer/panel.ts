import type { Cursor } from "@hinoki-go/rules/record";
import { commentOf, infoOf, type GameInfo, type SgfNode } from "@hinoki-go/rules/sgf";
import { html, nothing, type TemplateResult } from "lit";
import type { ViewerText } from "../language/en/viewer.js";
import { stepButtons } from "../navigation/steps.js";
import { choicesAt } from "./markup.js";

/** The most games of a collection that are offered in its list. */
const MAX_LISTED = 5000;

type Go = (to: Cursor) => void;

/** A name or another detail of a game, cut where no real one would be. The record keeps it whole. */
function brief(detail: string, most = 120): string {
  const start = new RegExp(`^.{${most}}(?=.)`, "su").exec(detail);
  return start ? `${start[0]}…` : detail;
}

export function playersOf(info: GameInfo, text: ViewerText): string {
  const { black = text.black, white = text.white, blackRank, whiteRank } = info;
  return [black, blackRank, "–", white, whiteRank].flatMap((part) => (part ? brief(part, 50) : [])).join(" ");
}

/** The node's name and comment, after the comment on the whole game. */
export function proseAt({ node }: Cursor): string {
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
            `${index + 1}. ${info.name ? brief(info.name) : playersOf(info, text)}`,
            undefined,
            index === opened,
            index === opened,
          ),
      )}
  </select>`;
}

function renderSteps(cursor: Cursor, text: ViewerText, go: Go): TemplateResult {
  const { depth, line, game, move } = cursor;
  const onInput = (event: Event): void =>
    go(cursor.to(line[(event.target as HTMLInputElement).valueAsNumber]!));
  return html`<div class="row steps" part="controls">
    ${stepButtons(cursor, text, go)}
    <input
      type="range"
      aria-label=${text.move}
      aria-valuetext=${game.moveNumber}
      max=${line.length - 1}
      .value=${`${depth}`}
      @input=${onInput}
    />
    <span class="number muted">${game.moveNumber}${move?.point === "pass" ? ` ${text.pass}` : ""}</span>
  </div>`;
}

function renderInfo({ record: { root }, game }: Cursor, text: ViewerText): unknown {
  const info = infoOf(root);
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
          <dd dir="auto">${brief(`${fact}`)}</dd>`
      : nothing;
  });
  const title = (info.black ?? info.white) ? playersOf(info, text) : brief(info.name ?? text.about);
  return html`<details part="info">
    <summary>${title}</summary>
    <dl>${rows}</dl>
  </details>`;
}

export function renderWarnings(cursor: Cursor, text: ViewerText): unknown {
  const warnings = cursor.warnings.map(
    ({ code, line, detail }) => `${text.line} ${line}: ${detail} ${text.warnings[code]}.`,
  );
  return warnings.length
    ? html`<p class="message error" part="message" role="alert">${warnings.join(" ")}</p>`
    : nothing;
}

/** What the record has to say at the cursor: its variations, what is wrong with it, and its comment. */
export function renderNode(cursor: Cursor, text: ViewerText, go: Go): unknown[] {
  const prose = proseAt(cursor);
  const choices = choicesAt(cursor).map(([letter, { node, move }]) => {
    const name = move?.point === "pass" ? text.pass : move?.point;
    return html`<button @click=${() => go(cursor.to(node.id))}>
      <span class="visually-hidden">${text.variation}</span> <b>${letter}</b> ${name}
    </button>`;
  });
  return [
    choices.length ? html`<div class="row" part="variations">${choices}</div>` : nothing,
    renderWarnings(cursor, text),
    prose
      ? html`<p class="comment" part="comment" dir="auto" tabindex="0" role="note">${prose}</p>`
      : nothing,
  ];
}

/** What stands under the board: only the parts that the record has something for. */
export function renderPanel(cursor: Cursor, text: ViewerText, go: Go): unknown[] {
  return [
    cursor.line.length > 1 ? renderSteps(cursor, text, go) : nothing,
    ...renderNode(cursor, text, go),
    renderInfo(cursor, text),
  ];
}
