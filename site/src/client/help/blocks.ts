import { html, type TemplateResult } from "lit";
import { helpText } from "../../language/en/help.js";
import { translate } from "../language.js";
import type { HelpBlock } from "./chapter.js";
import { FIGURES, type Figure } from "./figures.js";

export function prose(words: string): unknown[] {
  return words.split(/(\*.+?\*|\[.+?\]\(.+?\))/).map((part) => {
    const [, label, path] = /^\[(.+)\]\((.+)\)$/.exec(part) ?? [];
    if (path) return html`<a href=${path}>${label}</a>`;
    return part.startsWith("*") ? html`<strong>${part.slice(1, -1)}</strong>` : part;
  });
}

/** Says where the stones and marks are, for those who cannot see the diagram. */
function describe({ game: { position }, marks = [] }: Figure): string {
  const { black, white, marked } = translate(helpText).inFigures;
  const names = [black, white, marked];
  return [position.stones("black"), position.stones("white"), marks.map(({ point }) => point)]
    .flatMap((points, index) => (points.length ? [`${names[index]}: ${points.join(", ")}.`] : []))
    .join(" ");
}

function figureView([name, caption]: [string, string]): TemplateResult {
  const figure: Figure = FIGURES[name as keyof typeof FIGURES];
  const { game, marks, dead, coordinates = false } = figure;
  const { black = [], white = [] } = dead ? game.score(dead).territory : {};
  const ownership = Object.fromEntries([
    ...black.map((point) => [point, 1]),
    ...white.map((point) => [point, -1]),
  ]);
  return html`<figure>
    <div role="img" aria-label=${describe(figure)}>
      <go-board
        inert
        .coordinates=${coordinates}
        .game=${game}
        .marks=${marks}
        .dead=${dead}
        .ownership=${ownership}
      ></go-board>
    </div>
    <figcaption>${caption}</figcaption>
  </figure>`;
}

export function blockView(block: HelpBlock): TemplateResult {
  if (typeof block === "string") return html`<p>${prose(block)}</p>`;
  if ("figures" in block)
    return html`<div class="figures">${Object.entries(block.figures).map(figureView)}</div>`;
  if ("list" in block)
    return html`<ul>
      ${block.list.map((item) => html`<li>${prose(item)}</li>`)}
    </ul>`;
  return html`<dl>
    ${block.terms.map(
      ([term, meaning]) =>
        html`<div>
          <dt>${term}</dt>
          <dd>${prose(meaning)}</dd>
        </div>`,
    )}
  </dl>`;
}
