const MAX_KEPT_PIXELS = 6e6;
const kept = new Map<string, HTMLCanvasElement>();
let keptPixels = 0;

/**
 * A picture computed pixel by pixel, and kept under `key` for every board on the page. `shade` writes red,
 * green, blue and alpha at `at`. A canvas needs no permission from a page's content security policy.
 */
export function picture(
  key: string,
  width: number,
  height: number,
  shade: (x: number, y: number, pixels: Uint8ClampedArray, at: number) => void,
): HTMLCanvasElement {
  let canvas = kept.get(key);
  if (canvas) return canvas;
  if ((keptPixels += width * height) > MAX_KEPT_PIXELS) {
    kept.clear();
    keptPixels = width * height;
  }
  const image = new ImageData(width, height);
  const pixels = image.data;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) shade(x, y, pixels, (y * width + x) * 4);
  }
  canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")!.putImageData(image, 0, 0);
  kept.set(key, canvas);
  return canvas;
}
