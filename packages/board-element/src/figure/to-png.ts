/** A 19×19 figure then prints 14 cm wide at 300 dpi. */
const ZOOM = 2;
/** The largest canvas that phones give. */
const MOST_PIXELS = 16e6;

export async function svgToPng(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const zoom = Math.min(ZOOM, Math.sqrt(MOST_PIXELS / (image.width * image.height)));
  const canvas = new OffscreenCanvas(Math.floor(image.width * zoom), Math.floor(image.height * zoom));
  canvas.getContext("2d")!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
