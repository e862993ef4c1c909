import type { Color } from "@hinoki-go/rules";
import { clamp, hash, noise } from "./noise.js";
import type { Palette } from "./palette.js";
import { shadedPicture, type Context } from "./picture.js";
import { restingStonePicture, variantOf } from "./stone.js";

// Bowls and lids are seen from above, like the board. Distances are in radii of the vessel.

export type Vessel = "bowl" | "lid";

const MOUTH = 0.74;
const DISH = 0.84;
const GOLDEN_ANGLE = 2.39996;
/** A bowl is always full, and a lid shows no more than this. */
const MOST_STONES = { bowl: 24, lid: 24 };
const STONE_DIAMETER = { bowl: 0.4, lid: 0.44 };

/** How steeply the turned wood falls outward, at a distance from the middle. */
const SLOPES: Record<Vessel, (out: number) => number> = {
  bowl: (out) => (out < MOUTH + 0.06 ? (out - MOUTH - 0.035) * 16 : 0.3 + (out - MOUTH - 0.06) * 3.2),
  lid: (out) => (out < DISH ? -0.12 * out - 0.5 * (out / DISH) ** 6 : Math.max(0, out - 0.92) * 11),
};

/** Light and grain, see-through, to lay over the wood's colour. */
function turnedWood(vessel: Vessel, side: number, seed: number): ImageBitmap {
  return shadedPicture([vessel, side, seed].join(), side, side, (x, y, pixels, at) => {
    const [u, v] = [(2 * x + 1) / side - 1, (2 * y + 1) / side - 1];
    const out = Math.hypot(u, v) || 1e-3;
    const slope = clamp(SLOPES[vessel](out), -0.95, 0.95);
    const towardLamp = (-(0.6 * u + 0.8 * v) / out) * slope;
    const up = Math.sqrt(1 - slope * slope);
    // The lathe cuts through straight rings, which bends them into ovals.
    const year = (u * 0.9 + v * seed * 0.4) * 5 + out * out * 5 + noise(u * 2 + seed, v * 2) * 1.8;
    const ring = (0.5 + 0.5 * Math.sin(year * 2 * Math.PI)) ** 2 * (0.6 + noise(year * 0.7, seed));
    const polish = Math.max(0, towardLamp * 0.5 + up * 0.866) ** 40 * 0.2;
    const inside = vessel === "bowl" ? clamp((MOUTH - out) * side, 0, 1) : 0;
    const darkness = inside ? 0.8 * inside : (1 - up) * 0.6 - towardLamp * 0.42 + ring * 0.16 - polish;
    pixels.set(darkness > 0 ? [38, 14, 2] : [255, 232, 196], at);
    pixels[at + 3] = Math.abs(darkness) * 255;
  });
}

/** Paints a vessel that fills the canvas. A lid lies on its back, and holds `count` stones. */
export function paintVessel(
  context: Context,
  vessel: Vessel,
  color: Color,
  count: number,
  palette: Palette,
): void {
  const radius = context.canvas.width / 2;
  const stones = vessel === "bowl" ? MOST_STONES.bowl : Math.min(count, MOST_STONES.lid);
  const spacing = Math.min(0.27, (vessel === "bowl" ? 0.68 : 0.6) / Math.sqrt(stones));
  const diameter = Math.ceil(STONE_DIAMETER[vessel] * radius);
  if (!palette.flat) context.drawImage(turnedWood(vessel, 2 * radius, color === "black" ? 1 : -1), 0, 0);
  context.translate(radius, radius);
  context.arc(0, 0, radius * (vessel === "bowl" ? MOUTH : 1), 0, 7);
  context.clip();
  // A sunflower's spiral fills a disc evenly without looking laid out. The middle of the heap lies on top.
  for (let index = stones - 1; index >= 0; index--) {
    const distance = radius * spacing * Math.sqrt(index + 0.4);
    const angle = index * GOLDEN_ANGLE + hash(index, 1) * 0.45;
    const stone = restingStonePicture(color, diameter, variantOf(color, index), palette);
    const corner = (offset: number): number => Math.round(radius + offset - stone.width / 2) - radius;
    context.drawImage(stone, corner(distance * Math.cos(angle)), corner(distance * Math.sin(angle)));
  }
  if (vessel === "lid") return;
  const lipShadow = context.createRadialGradient(
    0,
    0,
    radius * 0.4,
    radius * 0.05,
    radius * 0.07,
    radius * 0.86,
  );
  lipShadow.addColorStop(0.3, "#1c0c0000");
  lipShadow.addColorStop(1, "#1c0c00b0");
  context.fillStyle = lipShadow;
  context.fill();
}
