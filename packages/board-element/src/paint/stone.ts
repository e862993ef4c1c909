import type { Color } from "@hinoki-go/rules";
import { MATERIALS } from "./materials.js";
import { clamp, hash } from "./noise.js";
import { toChannels, type Palette } from "./palette.js";
import { picture, shadedPicture } from "./picture.js";

/** How many stones of different figure there are. */
const VARIANTS = { black: 5, white: 17 };

/** How far a shadow reaches beyond its stone, in diameters. */
const SHADOW_REACH = 0.22;

/** One of the stones of a color, the same for the same `seed`. */
export function variantOf(color: Color, seed: number): number {
  return Math.floor(hash(seed, 5) * VARIANTS[color]);
}

const keyOf = (color: Color, diameter: number, variant: number, palette: Palette): string =>
  [palette.theme, color, palette[color], palette.flat && palette.line, diameter, variant].join();

/** A stone, lit from the upper left. */
export function stonePicture(color: Color, diameter: number, variant: number, palette: Palette): ImageBitmap {
  const { theme, flat } = palette;
  const { shade, gloss, tint, figure } = MATERIALS[theme][color];
  const radius = diameter / 2;
  const cos = Math.cos(variant * 2.4);
  const sin = Math.sin(variant * 2.4);
  const isDay = theme === "teahouse";
  let base: number[] | undefined;
  let outline: number[] | undefined;

  return shadedPicture(keyOf(color, diameter, variant, palette), diameter, diameter, (x, y, pixels, at) => {
    const u = (x + 0.5) / radius - 1;
    const v = (y + 0.5) / radius - 1;
    const out = Math.sqrt(u * u + v * v);
    if (!(pixels[at + 3] = clamp((1 - out) * radius + 0.4, 0, 1) * 255)) return;
    base ??= toChannels(palette[color]);
    if (flat) return pixels.set((out > 0.86 ? (outline ??= toChannels(palette.line)) : base).slice(0, 3), at);

    // A lens: gently domed, and turning steeply down at the rim.
    const rim = Math.min(out, 1) ** 10;
    const slope = 0.38 + 0.56 * rim;
    const up = Math.sqrt(Math.max(0, 1 - (out * slope) ** 2));
    const towardLamp = -(0.6 * u + 0.8 * v) * slope;
    const light = 1 - shade * (1 - clamp(towardLamp * 0.48 + up * 0.94, 0, 1));
    const reflection = gloss[0] * Math.max(0, towardLamp * 0.24 + up * 0.971) ** gloss[1];
    const pattern = figure(u * cos + v * sin, v * cos - u * sin, variant * 13, radius);
    // The wood throws light back at the underside of the stone.
    const bounce = Math.max(0, -towardLamp) * rim * 26;
    for (let channel = 0; channel < 3; channel++) {
      const warmth = isDay ? 1 - channel * 0.36 : 0.6 + channel * 0.25;
      const body = base[channel]! + pattern * tint[channel]!;
      pixels[at + channel] = body * light + reflection * (isDay ? 1 : 0.92 + channel * 0.1) + bounce * warmth;
    }
  });
}

/** A tight shadow where the stone touches the wood, and a soft one that falls to the lower right. */
function shadowPicture(diameter: number, side: number, { theme }: Palette): ImageBitmap {
  const tint = theme === "teahouse" ? [52, 24, 2] : [20, 18, 40];
  return shadedPicture(theme + diameter, side, side, (x, y, pixels, at) => {
    const blur = (shift: number, softness: number): number => {
      const [u, v] = [x + 0.5 - side / 2, y + 0.5 - side / 2];
      const out = Math.hypot(u / diameter - shift * 0.6, v / diameter - shift);
      return 1 / (1 + Math.exp((out - 0.47) / softness));
    };
    pixels.set(tint, at);
    pixels[at + 3] = blur(0.035, 0.014) * 100 + blur(0.1, 0.034) * 112;
  });
}

/** A stone on its shadow, in the middle of one picture, so that a board has half as many to stamp. */
export function restingStonePicture(
  color: Color,
  diameter: number,
  variant: number,
  palette: Palette,
): ImageBitmap {
  const margin = Math.ceil(diameter * SHADOW_REACH);
  const side = diameter + 2 * margin;
  return picture(`resting ${keyOf(color, diameter, variant, palette)}`, side, side, (context) => {
    if (!palette.flat) context.drawImage(shadowPicture(diameter, side, palette), 0, 0);
    context.drawImage(stonePicture(color, diameter, variant, palette), margin, margin);
  });
}
