import { css, html, type CSSResultGroup, type TemplateResult } from "lit";
import { paletteStyles, readPalette, type Palette } from "../paint/palette.js";
import { hostStyles } from "../theme/host-styles.js";
import { GoElement } from "../element/go-element.js";

const MAX_DIAMETER = 512;

const roundStyles = css`
  :host {
    flex: none;
    aspect-ratio: 1;
  }
  canvas {
    display: block;
    width: 100%;
    aspect-ratio: 1;
    border-radius: 50%;
  }
`;

/** An element that is one round canvas. It is painted again whenever its size, its theme or a colour changes. */
export abstract class RoundPicture extends GoElement {
  static override styles: CSSResultGroup = [hostStyles, paletteStyles, roundStyles];

  private observer: ResizeObserver | undefined;
  private diameter = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    this.observer = new ResizeObserver(([box]) => {
      this.diameter = Math.min(MAX_DIAMETER, Math.round(box!.contentRect.width * devicePixelRatio));
      this.updated();
    });
    this.observer.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.observer?.disconnect();
  }

  protected abstract paint(context: CanvasRenderingContext2D, palette: Palette): void;

  protected override render(): TemplateResult {
    return html`<canvas
      class="painted"
      width="1"
      height="1"
      aria-hidden="true"
      @transitionend=${this.updated}
    ></canvas>`;
  }

  protected override updated(): void {
    const { diameter } = this;
    const canvas = this.renderRoot.querySelector("canvas");
    if (!canvas || !diameter || !this.isConnected) return;
    const palette = readPalette(canvas, this.activeTheme);
    this.paint(Object.assign(canvas, { width: diameter, height: diameter }).getContext("2d")!, palette);
  }
}
