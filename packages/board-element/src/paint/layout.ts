import type { Scene } from "./scene.js";

/** Where things are on the wood, measured in distances between two lines. */
export interface Layout {
  width: number;
  height: number;
  /** Where the board's first column and row would be, were they in view. */
  originX: number;
  originY: number;
  /** From the outermost lines to the edge of the wood: top, right, bottom, left. */
  margins: [number, number, number, number];
  /** Which of those sides carry coordinates. */
  lettered: boolean[];
  letterSize: number;
}

export function layOut(scene: Scene, coordinates: boolean): Layout {
  const { left, top, right, bottom } = scene;
  const letterSize = 0.125 + 0.017 * (Math.max(right - left, bottom - top) + 1);
  const isEdge = [!top, right === scene.width - 1, bottom === scene.height - 1, !left];
  // Coordinates stand along the board's real edges, or, in a view without any, above and to the left.
  const lettered = isEdge.map((edge, side) => coordinates && (edge || (side % 3 === 0 && !isEdge[side ^ 2])));
  const margins = isEdge.map((edge, side) =>
    lettered[side] ? 0.56 + letterSize * 1.6 : edge ? 0.72 : 0.56,
  ) as Layout["margins"];
  return {
    width: right - left + margins[1] + margins[3],
    height: bottom - top + margins[0] + margins[2],
    originX: margins[3] - left,
    originY: margins[0] - top,
    margins,
    lettered,
    letterSize,
  };
}
