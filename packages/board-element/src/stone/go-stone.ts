import type { Color } from "@hinoki-go/rules";
import { css, html, type CSSResultGroup, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { GoElement } from "../element/go-element.js";
import { paletteStyles, readPalette } from "../paint/palette.js";
import { stonePicture } from "../paint/stone.js";
import { hostStyles } from "../theme/host-styles.js";

const MAX_DIAMETER = 512;

const stoneStyles = css`
  :host {
    display: inline-block;
    flex: none;
    width: 1em;
    aspect-ratio: 1;
    vertical-align: -0.125em;
  }
  canvas {
    display: block;
    width: 100%;
    aspect-ratio: 1;
    border-radius: 50%;
    box-shadow: var(--go-stone-shadow, 0 0 0 0.5px #8886, 0.5px 1px 2px #0007);
  }
`;

/**
 * One stone, as the board draws it. It is a picture only: the text beside it says what it means.
 *
 * @tag go-stone
 * @cssprop --go-stone-shadow - The `box-shadow` under the stone.
 */
export class GoStone extends GoElement {
  static override styles: CSSResultGroup = [hostStyles, paletteStyles, stoneStyles];

  /** `black` or `white`. */
  @property() color: Color = "black";

  /** Any whole number. Stones with different numbers differ in their stripes. */
  @property({ type: Number }) variant = 0;

  private observer: ResizeObserver | undefined;
  private diameter = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    this.observer = new ResizeObserver(([box]) => {
      this.diameter = Math.min(MAX_DIAMETER, Math.round(box!.contentRect.width * devicePixelRatio));
      this.paint();
    });
    this.observer.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.observer?.disconnect();
  }

  protected override render(): TemplateResult {
    return html`<canvas
      class="painted"
      width="1"
      height="1"
      aria-hidden="true"
      @transitionend=${this.paint}
    ></canvas>`;
  }

  protected override updated(): void {
    this.paint();
  }

  private paint(): void {
    const { diameter } = this;
    const canvas = this.renderRoot.querySelector("canvas");
    if (!canvas || !diameter || !this.isConnected) return;
    const color = this.color === "white" ? "white" : "black";
    const picture = stonePicture(color, diameter, this.variant, readPalette(canvas, this.activeTheme));
    Object.assign(canvas, { width: diameter, height: diameter }).getContext("2d")!.drawImage(picture, 0, 0);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "go-stone": GoStone;
  }
}
