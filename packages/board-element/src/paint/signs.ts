import type { Spot } from "./scene.js";
import type { Palette } from "./palette.js";
import type { Context } from "./picture.js";

// Everything here is drawn with the point at the origin, and the distance between two lines as 100.

const SHAPES = {
  circle: "M-26 0a26 26 0 1 0 52 0a26 26 0 1 0-52 0",
  square: "M-22-22h44v44h-44z",
  triangle: "M0-31L27 16H-27z",
  cross: "M-20-20L20 20M20-20L-20 20",
};
const SMALL_CROSS = "M-11-11l22 22m0-22l-22 22";
const WASHES = { selected: "#2a6fd680", good: "#23753d", bad: "#b92b27" };

export function disc(context: Context, x: number, y: number, radius: number): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 7);
  context.fill();
}

/** Whether the lines under a sign would make it hard to read. */
export function hidesLines({ stone, dead, text, mark, barred }: Spot): boolean {
  return (!stone || !!dead) && !!(text || mark || barred);
}

/** Marks, labels, the last move, ko, ownership and death. */
export function paintSigns(context: Context, spot: Spot, palette: Palette): void {
  if (spot.paint) return spot.paint(context, palette);
  const { mark, text, owner } = spot;
  const under = spot.ghost ?? (spot.dead ? undefined : spot.stone);
  const ink = under === "black" ? palette.white : under ? palette.black : palette.line;
  context.strokeStyle = context.fillStyle = ink;
  context.lineWidth = 6;
  if (spot.dimmed) context.globalAlpha = 0.42;

  if (owner && under !== (owner > 0 ? "black" : "white")) {
    // The square shrinks to fit inside a shape.
    const half = mark ? 6 : 4 + 13 * Math.min(1, Math.abs(owner));
    context.save();
    context.fillStyle = owner > 0 ? palette.black : palette.white;
    context.strokeStyle = palette.flat ? palette.line : "#0007";
    context.lineWidth = 3;
    context.strokeRect(-half, -half, half * 2, half * 2);
    context.fillRect(-half, -half, half * 2, half * 2);
    context.restore();
  } else if (spot.dead && spot.stone && !mark && !text) context.stroke(new Path2D(SMALL_CROSS));
  if (spot.last && spot.stone) {
    context.save();
    context.strokeStyle = context.fillStyle = palette.lastMove;
    // A ring leaves room for another sign on the same stone.
    if (mark || text || owner || spot.dead) {
      context.beginPath();
      context.arc(0, 0, 43, 0, 7);
      context.stroke();
    } else disc(context, 0, 0, 12.5);
    context.restore();
  }
  if (spot.barred) context.strokeRect(-16, -16, 32, 32);

  if (mark === "good" || mark === "bad") {
    context.fillStyle = WASHES[mark];
    disc(context, 0, 0, text ? 42 : 31);
    context.strokeStyle = context.fillStyle = "#fff";
    if (!text) context.stroke(new Path2D(mark === "good" ? "M-14 1l9 10 19-21" : SMALL_CROSS));
  } else if (mark === "selected") {
    context.fillStyle = WASHES[mark];
    context.fillRect(-36, -36, 72, 72);
    context.fillStyle = ink;
  } else if (mark && mark in SHAPES) context.stroke(new Path2D(SHAPES[mark as keyof typeof SHAPES]));

  if (text) {
    context.font = `600 ${text.length > 2 ? 40 : under || mark ? 50 : 60}px ${palette.font}`;
    write(context, text.slice(0, 8), 0, 0, 84);
  }
}

/** Centres text by the height of its digits, which the font's own middle misses. */
export function write(context: Context, text: string, x: number, y: number, maxWidth?: number): void {
  context.textAlign = "center";
  context.fillText(text, x, y + context.measureText("0").actualBoundingBoxAscent / 2, maxWidth);
}
