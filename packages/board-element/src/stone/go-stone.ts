import type { Color } from "@hinoki-go/rules";
import { css, type CSSResultGroup } from "lit";
import { property } from "lit/decorators.js";
import type { Palette } from "../paint/palette.js";
import { stonePicture } from "../paint/stone.js";
import { RoundPicture } from "./round-picture.js";

const stoneStyles = css`
  :host {
    display: inline-block;
    width: 1em;
    vertical-align: -0.125em;
  }
  canvas {
    box-shadow:
      0 0 0 0.5px #8886,
      0.5px 1px 2px #0007;
  }
`;

/**
 * One stone, as the board draws it. It is a picture only: the text beside it says what it means.
 *
 * @tag go-stone
 */
export class GoStone extends RoundPicture {
  static override styles: CSSResultGroup = [RoundPicture.styles, stoneStyles];

  /** `black` or `white`. */
  @property() color: Color = "black";

  protected paint(context: CanvasRenderingContext2D, palette: Palette): void {
    const color = this.color === "white" ? "white" : "black";
    context.drawImage(stonePicture(color, context.canvas.width, 1, palette), 0, 0);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "go-stone": GoStone;
  }
}
