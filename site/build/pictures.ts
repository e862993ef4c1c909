// The site's icons and its link preview, drawn here so that the project holds no picture files.
import { crc32, deflateSync } from "node:zlib";

type Rgb = [number, number, number];
type Paint = (x: number, y: number) => Rgb;

const INK: Rgb = [58, 42, 24];
const SLATE: Rgb = [28, 29, 32];
const SHELL: Rgb = [238, 234, 224];

const clamp = (value: number): number => Math.min(1, Math.max(0, value));

function mix(from: Rgb, to: Rgb, share: number): Rgb {
  return from.map((channel, index) => channel + (to[index] - channel) * clamp(share)) as Rgb;
}

function pngChunk(type: string, data: Buffer): Buffer {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  chunk.writeUInt32BE(data.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

function png(width: number, height: number, paint: Paint): Buffer {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 2, 0, 0, 0]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  // Each row begins with a zero, which means "not filtered".
  const stride = 1 + width * 3;
  const rows = Buffer.alloc(stride * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) rows.set(paint(x + 0.5, y + 0.5), y * stride + 1 + x * 3);
  }
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    pngChunk("IHDR", header),
    pngChunk("IDAT", deflateSync(rows)),
    pngChunk("IEND", Buffer.alloc(0)),
  ]);
}

/** A piece of board that shows a diagram, with `spacing` pixels from line to line. */
function boardPicture(width: number, height: number, spacing: number, diagram: string[]): Buffer {
  const left = (width - (diagram[0].length - 1) * spacing) / 2;
  const top = (height - (diagram.length - 1) * spacing) / 2;
  return png(width, height, (x, y) => {
    const [across, down] = [(x - left) / spacing, (y - top) / spacing];
    const [column, row] = [Math.round(across), Math.round(down)];
    const [dx, dy] = [across - column, down - row];
    const grain = Math.sin(across * 41 + Math.sin(across * 7) * 3) * Math.sin(across * 3.1);
    const wood = mix([226, 184, 110], [212, 165, 88], 0.5 + grain / 3);
    const board = mix(wood, INK, 0.8 * clamp((0.018 - Math.min(Math.abs(dx), Math.abs(dy))) * spacing));
    const stone = diagram[row]?.[column];
    if (stone !== "X" && stone !== "O") return board;
    const shadow = mix(board, INK, 0.5 * clamp((0.47 - Math.hypot(dx - 0.02, dy - 0.03)) * 14));
    const light = clamp(1 - Math.hypot(dx + 0.15, dy + 0.17) * 1.9) ** 2;
    const face = stone === "X" ? mix(SLATE, [104, 106, 112], light) : mix(SHELL, [255, 255, 255], light);
    return mix(shadow, face, (0.45 - Math.hypot(dx, dy)) * spacing);
  });
}

/** The stones keep to the middle, which is all that a round icon mask shows. */
export function iconPicture(size: number): Buffer {
  return boardPicture(size, size, size * 0.32, ["X.", ".O"]);
}

export function previewPicture(): Buffer {
  return boardPicture(1200, 630, 100, [
    "............",
    ".......OX...",
    "..X...O.OX..",
    ".....X.OX...",
    "..O.....X...",
    "............",
  ]);
}
