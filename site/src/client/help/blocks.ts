import { html, type TemplateResult } from "lit";
import { translate } from "../language.js";
import type { Block, Figure, Words } from "./chapter.js";

export function prose(words: Words): unknown[] {
  return translate(words)
    .split(/(\*.+?\*|\[.+?\]\(.+?\))/)
    .map((part) => {
      const [, label, path] = /^\[(.+)\]\((.+)\)$/.exec(part) ?? [];
      if (path) return html`<a href=${path}>${label}</a>`;
      return part.startsWith("*") ? html`<strong>${part.slice(1, -1)}</strong>` : part;
    });
}

/** Says where the stones and marks are, for those who cannot see the diagram. */
function describe({ game: { position }, marks = [] }: Figure): string {
  const names = translate({ en: ["Black", "White", "Marked"], de: ["Schwarz", "Weiß", "Markiert"] });
  return [position.stones("black"), position.stones("white"), marks.map(({ point }) => point)]
    .flatMap((points, index) => (points.length ? [`${names[index]}: ${points.join(", ")}.`] : []))
    .join(" ");
}

function figureView(figure: Figure): TemplateResult {
  const { game, marks, dead, coordinates = false, caption } = figure;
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
    <figcaption>${translate(caption)}</figcaption>
  </figure>`;
}

export function blockView(block: Block): TemplateResult {
  if ("figures" in block) return html`<div class="figures">${block.figures.map(figureView)}</div>`;
  if ("list" in block)
    return html`<ul>
      ${block.list.map((item) => html`<li>${prose(item)}</li>`)}
    </ul>`;
  if (!("terms" in block)) return html`<p>${prose(block)}</p>`;
  return html`<dl>
    ${block.terms.map(
      ([term, meaning]) =>
        html`<div>
          <dt>${typeof term === "string" ? term : translate(term)}</dt>
          <dd>${prose(meaning)}</dd>
        </div>`,
    )}
  </dl>`;
}
