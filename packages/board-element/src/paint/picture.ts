export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** Writes one pixel's red, green, blue and alpha at `at`. */
type Shader = (x: number, y: number, pixels: Uint8ClampedArray, at: number) => void;

const MAX_KEPT_PIXELS = 6e6;
const kept = new Map<string, ImageBitmap>();
let keptPixels = 0;

/** A picture that is drawn once, and kept under `key` for the whole page. No content security policy forbids it. */
export function picture(
  key: string,
  width: number,
  height: number,
  draw: (context: Context) => void,
): ImageBitmap {
  let bitmap = kept.get(key);
  if (bitmap) return bitmap;
  if ((keptPixels += width * height) > MAX_KEPT_PIXELS) {
    kept.clear();
    keptPixels = width * height;
  }
  const canvas = new OffscreenCanvas(width, height);
  draw(canvas.getContext("2d")!);
  kept.set(key, (bitmap = canvas.transferToImageBitmap()));
  return bitmap;
}

/** A kept picture that is computed pixel by pixel. */
export function shadedPicture(key: string, width: number, height: number, shade: Shader): ImageBitmap {
  return picture(key, width, height, (context) => {
    const image = new ImageData(width, height);
    const pixels = image.data;
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) shade(x, y, pixels, (y * width + x) * 4);
    }
    context.putImageData(image, 0, 0);
  });
}
