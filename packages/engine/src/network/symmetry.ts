// Which weights are one and the same, so that the file holds each once. training/symmetry.py defines it.
import { CHANNELS } from "./kernels.js";

/** For each of the eight symmetries, where each index of an axis goes. */
export type Axis = number[][];
type Direction = [x: number, y: number];

const SYMMETRIES = [0, 1, 2, 3, 4, 5, 6, 7];
export const [LEFT_TO_RIGHT, TOP_TO_BOTTOM] = [1, 2];

/** Toward each point at this squared distance, or without one to a point and all around it, row by row. */
function looking(squaredDistance?: number): Axis {
  const steps = [-2, -1, 0, 1, 2];
  const directions = steps
    .flatMap((y) => steps.map((x): Direction => [x, y]))
    .filter(([x, y]) => (squaredDistance ? x * x + y * y === squaredDistance : x * x + y * y <= 2));
  return SYMMETRIES.map((symmetry) =>
    directions.map(([x, y]) => {
      const mirrored = [symmetry & LEFT_TO_RIGHT ? -x : x, symmetry & TOP_TO_BOTTOM ? -y : y];
      const [toX, toY] = symmetry & 4 ? mirrored.reverse() : mirrored;
      return directions.findIndex(([x, y]) => x === toX && y === toY);
    }),
  );
}

export function fixed(count: number): Axis {
  return SYMMETRIES.map(() => Array.from({ length: count }, (_, index) => index));
}

export function joined(...axes: Axis[]): Axis {
  return SYMMETRIES.map((symmetry) =>
    axes.reduce<number[]>((all, axis) => [...all, ...axis[symmetry].map((index) => all.length + index)], []),
  );
}

const [EDGES, CORNERS, KNIGHTS] = [1, 2, 5].map(looking);
export const TAPS = looking();
export const CHANNEL_AXIS = joined(fixed(32), EDGES, EDGES, EDGES, CORNERS, fixed(8), KNIGHTS).map((places) =>
  places.slice(0, CHANNELS),
);

/** For each place of an array with these axes, the number of its orbit. They are numbered by their first members. */
export function orbitsOf(...axes: Axis[]): { numbers: Int32Array; count: number } {
  const images = SYMMETRIES.map((symmetry) =>
    axes.reduce((outer, axis) => {
      const inner = axis[symmetry];
      const places = new Int32Array(outer.length * inner.length);
      for (let i = 0, at = 0; i < outer.length; i++)
        for (let j = 0; j < inner.length; j++) places[at++] = outer[i] * inner.length + inner[j];
      return places;
    }, Int32Array.of(0)),
  );
  const numbers = new Int32Array(images[0].length).fill(-1);
  let count = 0;
  for (let place = 0; place < numbers.length; place++) {
    if (numbers[place] >= 0) continue;
    for (const image of images) numbers[image[place]] = count;
    count++;
  }
  return { numbers, count };
}
