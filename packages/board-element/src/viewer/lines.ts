import { parsePoint, type Point } from "@hinoki-go/rules";
import type { Cursor } from "@hinoki-go/rules/record";
import { fromSgfPoint } from "@hinoki-go/rules/sgf";
import type { OwnLine } from "../paint/scene.js";

const MOST_LINES = 1000;

/** The lines and arrows of the cursor's node. */
export function linesAt({ node, game: { position } }: Cursor): OwnLine[] {
  const line = (from: Point, to: Point, isArrow: boolean): OwnLine => ({
    key: [from, to, isArrow].join(),
    paint(context, palette) {
      const [start, end] = [parsePoint(from, position), parsePoint(to, position)];
      const length = Math.hypot(end.x - start.x, end.y - start.y) * 100;
      context.translate(end.x * 100, end.y * 100);
      context.rotate(Math.atan2(end.y - start.y, end.x - start.x));
      context.strokeStyle = palette.lastMove;
      context.lineWidth = 10;
      context.stroke(new Path2D(`M${-length} 0H0${isArrow ? "M-30-20L0 0-30 20" : ""}`));
    },
  });
  return ["LN", "AR"].flatMap((name) =>
    (node.properties[name] ?? []).slice(0, MOST_LINES).flatMap((value) => {
      const [from, to] = value.split(":").map((end) => fromSgfPoint(end, position));
      return from && to ? line(from, to, name === "AR") : [];
    }),
  );
}
