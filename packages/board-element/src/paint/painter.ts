import { formatPoint, starPoints, type Color } from "@hinoki-go/rules";
import type { Layout } from "./layout.js";
import type { Scene, Spot } from "./scene.js";
import type { Palette } from "./palette.js";
import { picture } from "./picture.js";
import { disc, hidesLines, paintSigns, write } from "./signs.js";
import { restingStonePicture, stonePicture, variantOf } from "./stone.js";

type Span = [start: number, end: number];

/**
 * Paints a scene over see-through wood. Lines and stones fall on whole device pixels, which keeps them sharp.
 * `step` is the distance between two lines in those pixels.
 */
export class Painter {
  private readonly thickness: number;
  private readonly diameter: number;
  private readonly stars: string[];
  private readonly stones: Record<Color, ImageBitmap[]> = { black: [], white: [] };

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly scene: Omit<Scene, "spots">,
    private readonly layout: Layout,
    private readonly palette: Palette,
    readonly step: number,
  ) {
    this.thickness = Math.max(1, Math.round(devicePixelRatio * 0.55 + step / 70));
    this.stars = starPoints(scene);
    // Odd stones for odd lines, so that both have the same centre.
    this.diameter = Math.max(1, Math.floor((step * 0.985 - this.thickness) / 2) * 2 + this.thickness);
  }

  x(column: number): number {
    return this.snap(column + this.layout.originX);
  }

  y(row: number): number {
    return this.snap(row + this.layout.originY);
  }

  /** Paints `spots`, row by row, and all that belongs to no point. `landing` is `height` (0 to 1) above the wood. */
  paint(spots: Spot[], landing?: Spot, height = 0): void {
    const { context, palette, scene } = this;
    context.lineCap = context.lineJoin = "round";
    this.paintGrid(spots);
    if (scene.hasRegion) this.paintRegion(spots);
    for (const spot of spots) {
      if (spot.stone ?? spot.ghost) this.paintStone(spot, spot === landing ? height : 0);
      if (spot.hasFeatures) {
        this.at(spot.x, spot.y, () => paintSigns(context, spot, palette));
      }
    }
    for (const line of scene.lines) this.at(0, 0, () => line.paint(context, palette));
  }

  private snap(distance: number): number {
    return Math.round(distance * this.step - this.thickness / 2) + this.thickness / 2;
  }

  private at(x: number, y: number, draw: () => void): void {
    this.context.save();
    this.context.transform(this.step / 100, 0, 0, this.step / 100, this.x(x), this.y(y));
    draw();
    this.context.restore();
  }

  private paintStone({ x, y, stone, ghost, text, dead, dimmed }: Spot, lift: number): void {
    const { context, diameter, palette } = this;
    const color = (ghost ?? stone)!;
    const variant = variantOf(color, x * 32 + y);
    const isFaint = ghost ?? dead ?? dimmed;
    const image = isFaint
      ? stonePicture(color, diameter, variant, palette)
      : (this.stones[color][variant] ??= restingStonePicture(color, diameter, variant, palette));
    const side = image.width * (1 + lift / 7);
    const corner = (centre: number): number => Math.round(centre - side / 2 - (lift * this.step) / 20);
    // A white stone needs more body than a black one to show against the wood.
    if (isFaint)
      context.globalAlpha = ghost && text ? 0.88 : (ghost ? 0.55 : 0.4) + (color === "white" ? 0.2 : 0);
    context.drawImage(image, corner(this.x(x)), corner(this.y(y)), side, side);
    if (isFaint) context.globalAlpha = 1;
  }

  /** Only the lines through `spots`, and their coordinates, so that painting a few points is quick. */
  private paintGrid(spots: Spot[]): void {
    const { context, scene, step, thickness, layout } = this;
    const { left, top, right, bottom, width, height } = scene;
    const border = step > 22 * thickness ? Math.ceil(thickness / 2) : 0;
    // Where a line begins and ends across its length. The board's outermost lines grow outward.
    const from = (centre: number, index: number): number => centre - thickness / 2 - (index ? 0 : border);
    const to = (centre: number, isLast: boolean): number => centre + thickness / 2 + (isLast ? border : 0);
    const across = (first: number, last: number): Span => [
      from(this.x(first), first),
      to(this.x(last), last === width - 1),
    ];
    const down = (first: number, last: number): Span => [
      from(this.y(first), first),
      to(this.y(last), last === height - 1),
    ];
    const lines = new Path2D();
    const line = ([x0, x1]: Span, [y0, y1]: Span): void => lines.rect(x0, y0, x1 - x0, y1 - y0);
    const columns = new Set(spots.map(({ x }) => x));
    const rows = new Set(spots.map(({ y }) => y));
    const isLettered = [rows.has(top), columns.has(right), rows.has(bottom), columns.has(left)].map(
      (isNear, side) => isNear && layout.lettered[side],
    );
    const letter = (side: number, text: string, x: number, y: number): void => {
      if (isLettered[side]) this.paintLetters(text, x, y);
    };
    const away = (0.5 + layout.letterSize * 0.8) * step;

    context.fillStyle = this.palette.line;
    context.globalAlpha = this.palette.flat ? 1 : 0.78;
    for (const x of columns) {
      // Where the view cuts the board, lines run on.
      line(across(x, x), down(Math.max(0, top - 0.56), Math.min(height - 1, bottom + 0.56)));
      const name = formatPoint(x, 0, scene).charAt(0);
      letter(0, name, this.x(x), this.y(top) - away);
      letter(2, name, this.x(x), this.y(bottom) + away);
    }
    for (const y of rows) {
      line(across(Math.max(0, left - 0.56), Math.min(width - 1, right + 0.56)), down(y, y));
      letter(3, `${height - y}`, this.x(left) - away, this.y(y));
      letter(1, `${height - y}`, this.x(right) + away, this.y(y));
    }
    context.fill(lines);
    context.globalAlpha = 1;
    for (const { point, x, y } of spots) {
      if (this.stars.includes(point)) disc(context, this.x(x), this.y(y), step * 0.06 + thickness);
    }
    context.globalCompositeOperation = "destination-out";
    for (const spot of spots.filter(hidesLines)) {
      disc(context, this.x(spot.x), this.y(spot.y), step * (spot.text ? 0.42 : spot.mark ? 0.3 : 0.2));
    }
    context.globalCompositeOperation = "source-over";
  }

  /** From a picture, because text on a canvas in the page makes the browser work out the page's styles first. */
  private paintLetters(text: string, x: number, y: number): void {
    const { line, font } = this.palette;
    const size = this.layout.letterSize * this.step;
    const half = Math.ceil(size);
    const image = picture([text, size, line, font].join(), 2 * half, 2 * half, (context) => {
      context.font = `500 ${size}px ${font}`;
      context.fillStyle = line;
      write(context, text, half, half);
    });
    this.context.drawImage(image, Math.round(x) - half, Math.round(y) - half);
  }

  /** The region lies in a soft light, and the rest in shade. The light is the shadow of squares outside the canvas. */
  private paintRegion(spots: Spot[]): void {
    const { context, step } = this;
    const away = 2 * context.canvas.width;
    context.save();
    context.beginPath();
    for (const { x, y, inRegion } of spots) {
      if (inRegion)
        context.roundRect(
          this.x(x) - step * 0.56 - away,
          this.y(y) - step * 0.56,
          step * 1.12,
          step * 1.12,
          step / 3,
        );
    }
    context.globalCompositeOperation = "destination-over";
    context.fillStyle = "#000";
    context.shadowColor = this.palette.flat ? "#8888" : "#fffbe899";
    context.shadowOffsetX = away;
    context.shadowBlur = step * 0.4;
    context.fill();
    context.shadowColor = "#0000";
    context.fillStyle = "#3a1c081c";
    context.fillRect(0, 0, away, context.canvas.height);
    context.restore();
  }
}
