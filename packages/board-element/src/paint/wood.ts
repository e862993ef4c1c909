import type { Theme } from "../theme/theme.js";
import { noise } from "./noise.js";
import { shadedPicture } from "./picture.js";

// The grain runs straight down the board, so a few rows are enough: the picture is stretched.
export const GRAIN_WIDTH = 1400;
export const GRAIN_HEIGHT = 64;

const WOODS = {
  teahouse: { rings: 118, contrast: 1, dark: [150, 78, 14], light: [255, 232, 170] },
  "moon-garden": { rings: 92, contrast: 0.9, dark: [146, 98, 66], light: [255, 246, 230] },
};

/** Quarter-sawn grain, as see-through dark and light to lay over the wood's colour. */
export function grain(theme: Theme): ImageBitmap {
  const { rings, contrast, dark, light } = WOODS[theme];
  return shadedPicture(theme, GRAIN_WIDTH, GRAIN_HEIGHT, (x, y, pixels, at) => {
    const down = y / GRAIN_HEIGHT;
    const across = x / GRAIN_WIDTH + noise(x / 420, down * 1.7 + rings) * 0.011;
    // Good years and lean ones: the rings crowd together and spread apart.
    const year = across * rings + noise(across * 6, rings) * 8 + noise(across * 37, 3) * 1.3;
    const season = year - Math.floor(year);
    // Wood darkens slowly through the summer, and the next spring begins at once.
    const latewood = Math.min(season ** 3 * 1.5, (1 - season) * 4);
    const strength = 0.62 + noise(Math.floor(year), down * 2.5);
    const bands = noise(across * 9, down * 0.8 + 7) * 0.17 + noise(across * 41, down * 1.5) * 0.07;
    const fibres = noise(x * 0.8, y * 0.7) * 0.075;
    const darkness = (latewood * strength * 0.33 + bands + fibres - 0.04) * contrast;
    const tint = darkness > 0 ? dark : light;
    for (let channel = 0; channel < 3; channel++) pixels[at + channel] = tint[channel]!;
    pixels[at + 3] = Math.abs(darkness) * (darkness > 0 ? 255 : 420);
  });
}
