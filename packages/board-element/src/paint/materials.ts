import type { Color } from "@hinoki-go/rules";
import type { Theme } from "../theme/theme.js";
import { hash, noise } from "./noise.js";

export interface Material {
  /** How dark the side away from the lamp gets, from 0 to 1. */
  shade: number;
  /** The brightness and the tightness of the lamp's reflection. */
  gloss: [strength: number, tightness: number];
  /** What the figure adds to red, green and blue. */
  tint: [number, number, number];
  /** The pattern in the stone, at a place from -1 to 1 each way. `detail` is the radius in pixels. */
  figure(u: number, v: number, seed: number, detail: number): number;
}

const slate: Material = {
  shade: 0.8,
  gloss: [44, 30],
  tint: [9, 9, 10],
  figure: (u, v, seed, detail) =>
    noise(u * detail + seed, v * detail) * 0.6 + noise(u * 2 + seed, v * 7) * 0.4,
};

const clamshell: Material = {
  shade: 0.33,
  gloss: [9, 40],
  tint: [-11, -15, -24],
  figure(u, v, seed, detail) {
    // Growth lines are arcs around the hinge of the shell. Finer ones than the pixels can show would flicker.
    const lines = Math.min(8 + hash(seed, 2) * 12, detail * 0.4);
    const growth = Math.hypot(u + 3 + hash(seed, 3) * 6, v) * lines;
    const line = (0.5 + 0.5 * Math.sin(growth * 4.4 + noise(growth * 0.45, seed) * 5)) ** 3;
    return line * (0.55 + noise(growth * 0.6, v * 0.7 + seed) * 0.8) - 0.1;
  },
};

const basalt: Material = {
  shade: 0.85,
  gloss: [36, 16],
  tint: [27, 28, 31],
  figure(u, v, seed, detail) {
    const grains = Math.min(30, detail * 0.75);
    const pit = Math.max(0, noise(u * grains * 0.55, v * grains * 0.55 + seed) - 0.3);
    return noise(u * grains + seed, v * grains) * 0.9 + noise(u * 3.5, v * 3.5 + seed) * 0.4 - pit * 5;
  },
};

const moonstone: Material = {
  shade: 0.33,
  gloss: [20, 150],
  tint: [-36, -20, 0],
  figure(u, v, seed) {
    // The blue sheen floats under the surface, in a soft band.
    const cloud = noise(u * 1.3 + seed, v * 2.4);
    return (
      Math.exp(-3.2 * (v - 0.3 + cloud * 0.7) ** 2) * (0.62 + cloud * 0.6) + noise(u * 3, v * 9 + seed) * 0.12
    );
  },
};

export const MATERIALS: Record<Theme, Record<Color, Material>> = {
  teahouse: { black: slate, white: clamshell },
  "moon-garden": { black: basalt, white: moonstone },
};
