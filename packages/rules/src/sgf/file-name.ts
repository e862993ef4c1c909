import { infoOf } from "./info.js";
import type { SgfNode } from "./node.js";

/**
 * A name for a record's file that sorts by date and is allowed on every file system, such as
 * "2026-05-31_Ann_Ben.sgf". A `tag` tells apart the files of one day and pair.
 */
export function sgfFileName(root: SgfNode, tag = ""): string {
  const { date = "", black = "", white = "" } = infoOf(root);
  const part = (text: string, most: number): string =>
    (text.slice(0, most).match(/[\p{L}\p{M}\p{N}-]+/gu) ?? []).join("_");
  const parts = [part(date, 10), part(black, 24), part(white, 24), part(tag, 36)].filter(Boolean);
  return `${parts.join("_") || "game"}.sgf`;
}
