// The WebAssembly module that assembly/ compiles to. Arguments that are not counts are addresses in its memory.

export const CHANNELS = 64;
export const GRID_SIDE = 21;
export const WORDS_PER_POINT = 5;

export interface Kernels {
  memory: { buffer: ArrayBuffer };
  firstFreeByte(): number;
  /** The room that a filter takes, with its matrices for any board. */
  filterBytes(): number;
  /** Spreads each point's planes over its channels, as ones and zeros. */
  unpackPlanes(points: number, count: number, grid: number): void;
  /** See assembly/convolution.ts. */
  convolve(
    width: number,
    height: number,
    from: number,
    hasDirections: boolean,
    filter: number,
    bias: number,
    keep: boolean,
    to: number,
  ): void;
  /**
   * Adds to eight channels the maximum of the next eight over each chain (`kind` 0, from channel 0) or sphere
   * (`kind` 1, from channel 16).
   */
  share(points: number, count: number, kind: number, grid: number): void;
  /** Writes each rectified channel's mean over the board, then a quarter of each one's maximum. */
  summarize(points: number, count: number, grid: number, to: number): void;
  /** Writes for each point the products of its rectified channels with two rows of weights. */
  project(points: number, count: number, grid: number, weights: number, to: number): void;
  /** Adds a vector times a matrix, whose columns are a multiple of four, to `to`. */
  addProduct(from: number, rows: number, weights: number, columns: number, to: number): void;
}

/** Hands out the module's memory, which never grows, so that views of it stay valid. */
export class Heap {
  private readonly buffer: ArrayBuffer;
  private next: number;

  constructor(kernels: Kernels) {
    this.buffer = kernels.memory.buffer;
    this.next = kernels.firstFreeByte();
  }

  take<View extends ArrayBufferView>(
    Type: new (buffer: ArrayBuffer, offset: number, length: number) => View,
    length: number,
  ): View {
    const view = new Type(this.buffer, Math.ceil(this.next / 64) * 64, length);
    this.next = view.byteOffset + view.byteLength;
    return view;
  }

  hold(values: ArrayLike<number>): Float32Array {
    const view = this.take(Float32Array, values.length);
    view.set(values);
    return view;
  }
}

export function decodeBase64(text: string): Uint8Array<ArrayBuffer> {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = characters.charCodeAt(i);
  return bytes;
}

/** Undefined where WebAssembly or its SIMD instructions are missing, or a content security policy forbids them. */
export async function startKernels(base64: string): Promise<Kernels | undefined> {
  try {
    return (await WebAssembly.instantiate(decodeBase64(base64))).instance.exports as unknown as Kernels;
  } catch {
    return undefined;
  }
}
