import type { Point } from "@hinoki-go/rules";
import {
  captionOf,
  FIGURE_STYLES,
  FigureError,
  figuresOf,
  figureSvg,
  type Figure,
} from "@hinoki-go/rules/figure";
import type { Cursor } from "@hinoki-go/rules/record";
import { css, html, nothing, type ReactiveElement } from "lit";
import { guard } from "lit/directives/guard.js";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { emit, type GoErrorDetail } from "../element/emit.js";
import { addStyles } from "../element/go-element.js";
import { figureText, type FigureText } from "../language/en/figure.js";
import { Localizer } from "../language/localizer.js";
import type { Theme } from "../theme/theme.js";

export interface FigureHost extends ReactiveElement {
  figure: string | undefined;
  figureStyle: string | undefined;
  coordinates: boolean | undefined;
  view: readonly Point[] | undefined;
}

const styles = css`
  .figures {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 24em), 1fr));
    gap: 16px;
  }
  .games > * {
    max-width: 100%;
    margin-top: 12px;
  }
  figure {
    margin: 0;
    padding: 10px;
    border: 1px solid var(--go-border);
    border-radius: var(--go-radius);
    background: var(--go-surface);
    break-inside: avoid;
  }
  figure.print {
    border-color: transparent;
    background: #fff;
    color: #000;
  }
  figure svg {
    display: block;
    width: 100%;
    height: auto;
    forced-color-adjust: none;
  }
  .wood {
    fill: var(--go-wood);
  }
  figcaption {
    margin-top: 8px;
    text-align: center;
  }
  figcaption b {
    display: block;
    font: 600 1.1em/1.4 var(--go-heading-font);
  }
  figcaption span {
    margin-inline: 0.5em;
    white-space: nowrap;
  }
`;

/** Shows a board's record as figures. The captions are HTML, so that they stay legible on a small screen. */
export class FigureView {
  private readonly localizer: Localizer<FigureText>;

  constructor(private readonly host: FigureHost) {
    this.localizer = new Localizer(host, figureText);
    addStyles(host, styles);
    host.requestUpdate();
  }

  render(cursor: Cursor): unknown {
    const { figure, figureStyle, coordinates, view, dataset } = this.host;
    const { text } = this.localizer;
    const style = FIGURE_STYLES.find((name) => name === figureStyle) ?? (dataset["theme"] as Theme);
    const renderFigure = (shown: Figure): unknown => {
      const { title, notes } = captionOf(shown, text.words);
      // Frameworks hand a bare attribute to the property as "".
      const options = {
        style,
        caption: false,
        words: text.words,
        coordinates: coordinates === undefined ? undefined : coordinates !== false,
      };
      return html`<figure part="figure" class=${style}>
        ${unsafeHTML(figureSvg(shown, options))}
        ${
          title || notes.length
            ? html`<figcaption part="caption">
                <b dir="auto">${title}</b>${notes.map((note) => html` <span>${note}</span>`)}
              </figcaption>`
            : nothing
        }
      </figure>`;
    };
    return guard([cursor, figure, style, coordinates, view, text], () => {
      try {
        return figuresOf(cursor, `${figure}`, view ?? []).map(renderFigure);
      } catch (cause) {
        if (!(cause instanceof FigureError)) throw cause;
        const message = text.faults[cause.code](cause.detail);
        emit(this.host, "go-error", { code: cause.code, message, cause } satisfies GoErrorDetail);
        return html`<p class="message error" part="message" role="alert">${message}</p>`;
      }
    });
  }
}
