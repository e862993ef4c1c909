import type { Focus } from "@hinoki-go/rules/protocol";
import type { Cursor } from "@hinoki-go/rules/record";
import type { OwnSign } from "../paint/scene.js";

/** A ring with a white edge, which shows on wood and on either stone. */
const paint: OwnSign["paint"] = (context) => {
  context.beginPath();
  context.arc(0, 0, 35, 0, 7);
  for ([context.strokeStyle, context.lineWidth] of [
    ["#fff", 24],
    ["#d6180b", 14],
  ] as const)
    context.stroke();
};

/** Where the presenter points, for those who look at the same node. */
export function pointerSigns({ node, pointer }: Focus, cursor: Cursor, text: string): OwnSign[] {
  return pointer && node === cursor.node.id ? [{ point: pointer, text, paint }] : [];
}
