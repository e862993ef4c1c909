import type { Point, Size } from "../point.js";
import type { SgfNode } from "./node.js";
import { fromSgfPoint, pointsOf } from "./points.js";

export interface Mark {
  readonly point: Point;
  readonly type: "circle" | "square" | "triangle" | "cross" | "selected" | "label";
  /** What a label says. */
  readonly text?: string;
}

// M, and L below, are the marks and letters of FF[1] to FF[3].
const SHAPES = {
  SL: "selected",
  M: "cross",
  MA: "cross",
  CR: "circle",
  SQ: "square",
  TR: "triangle",
} as const;

/** The shapes and labels of a node. A point has at most one of each. */
export function marksOf(node: SgfNode, size: Size): Mark[] {
  const shapes = new Map<Point, Mark>();
  for (const [name, type] of Object.entries(SHAPES)) {
    for (const point of pointsOf(node, name, size)) shapes.set(point, { point, type });
  }
  const labels = new Map<Point, Mark>();
  const letters = node.properties.L?.slice(0, 26).map(
    (at, index) => `${at}:${String.fromCharCode(97 + index)}`,
  );
  for (const value of [...(letters ?? []), ...(node.properties.LB ?? [])]) {
    const divider = value.indexOf(":");
    const point = fromSgfPoint(value.slice(0, divider), size);
    const text = value.slice(divider + 1).replace(/\s+/g, " ");
    if (point && divider > 0 && text) labels.set(point, { point, type: "label", text });
  }
  return [...shapes.values(), ...labels.values()];
}

/** The comment of a node as plain text with "\n" between lines, or "" if it has none. */
export function commentOf(node: SgfNode): string {
  return (node.properties.C ?? []).join("\n").replace(/\r\n?/g, "\n").trim();
}
