import type { Color } from "@hinoki-go/rules";
import { MATERIALS } from "./materials.js";
import { clamp, hash } from "./noise.js";
import { toChannels, type Palette } from "./palette.js";
import { picture } from "./picture.js";

const VARIANTS = { black: 5, white: 17 };

/** How far a shadow's picture reaches, in diameters of its stone. */
export const SHADOW_SPAN = 1.5;

/** A stone, lit from the upper left. `seed` chooses among stones of different figure. */
export function stonePicture(
  color: Color,
  diameter: number,
  seed: number,
  palette: Palette,
): HTMLCanvasElement {
  const { theme, flat } = palette;
  const variant = Math.floor(hash(seed, 5) * VARIANTS[color]);
  const { shade, gloss, tint, figure } = MATERIALS[theme][color];
  const radius = diameter / 2;
  const cos = Math.cos(variant * 2.4);
  const sin = Math.sin(variant * 2.4);
  const isDay = theme === "teahouse";
  let base: number[] | undefined;
  let outline: number[] | undefined;
  const key = [theme, color, palette[color], flat && palette.line, diameter, variant].join();

  return picture(key, diameter, diameter, (x, y, pixels, at) => {
    const u = (x + 0.5) / radius - 1;
    const v = (y + 0.5) / radius - 1;
    const out = Math.sqrt(u * u + v * v);
    if (!(pixels[at + 3] = clamp((1 - out) * radius + 0.4, 0, 1) * 255)) return;
    base ??= toChannels(palette[color]);
    if (flat) return pixels.set((out > 0.86 ? (outline ??= toChannels(palette.line)) : base).slice(0, 3), at);

    // A lens: gently domed, and turning steeply down at the rim.
    const rim = Math.min(out, 1) ** 7;
    const slope = 0.44 + 0.52 * rim;
    const up = Math.sqrt(Math.max(0, 1 - (out * slope) ** 2));
    const towardLamp = -(0.6 * u + 0.8 * v) * slope;
    const light = 1 - shade * (1 - clamp(towardLamp * 0.48 + up * 0.92, 0, 1));
    const reflection = gloss[0] * Math.max(0, towardLamp * 0.27 + up * 0.963) ** gloss[1];
    const pattern = figure(u * cos + v * sin, v * cos - u * sin, variant * 13, radius);
    // The wood throws light back at the underside of the stone.
    const bounce = Math.max(0, -towardLamp) * rim * 24;
    for (let channel = 0; channel < 3; channel++) {
      const warmth = isDay ? 1 - channel * 0.36 : 0.6 + channel * 0.25;
      const body = base[channel]! + pattern * tint[channel]!;
      pixels[at + channel] = body * light + reflection * (isDay ? 1 : 0.92 + channel * 0.1) + bounce * warmth;
    }
  });
}

/** A tight shadow where the stone touches the wood, and a soft one that falls to the lower right. */
export function shadowPicture(diameter: number, { theme }: Palette): HTMLCanvasElement {
  const side = Math.round(diameter * SHADOW_SPAN);
  const tint = theme === "teahouse" ? [52, 24, 2] : [20, 18, 40];
  return picture(theme + side, side, side, (x, y, pixels, at) => {
    const blur = (shift: number, softness: number): number => {
      const [u, v] = [x + 0.5 - side / 2, y + 0.5 - side / 2];
      const out = Math.hypot(u / diameter - shift * 0.6, v / diameter - shift);
      return 1 / (1 + Math.exp((out - 0.485) / softness));
    };
    pixels.set(tint, at);
    pixels[at + 3] = blur(0.022, 0.014) * 100 + blur(0.085, 0.038) * 108;
  });
}
