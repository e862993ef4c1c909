import type { Color } from "@hinoki-go/rules";
import { css, type CSSResultGroup } from "lit";
import { property } from "lit/decorators.js";
import type { Palette } from "../paint/palette.js";
import { paintVessel, type Vessel } from "../paint/vessels.js";
import { RoundPicture } from "../stone/round-picture.js";

const vesselStyles = css`
  canvas {
    background: var(--go-bowl, #b06a30);
    box-shadow:
      0.5px 1px 1.5px #1a0e0070,
      1px 3px 6px -1px #1a0e0070;
  }
  :host([data-theme="moon-garden"]) canvas {
    background: var(--go-bowl, #a08a70);
  }
`;

/** A bowl of stones, or a lid with captured ones. Only `<go-game>` uses it. */
export class GameVessel extends RoundPicture {
  static override styles: CSSResultGroup = [RoundPicture.styles, vesselStyles];

  @property() kind: Vessel = "bowl";
  /** Of the stones in it. */
  @property() color: Color = "black";
  @property({ type: Number }) count = 0;

  protected paint(context: CanvasRenderingContext2D, palette: Palette): void {
    paintVessel(context, this.kind, this.color, this.count, palette);
  }
}
