// The details of the whole game: what their fields show, and what typing in them changes.
import { handicapPoints, MAX_SIZE, type Point, type Size } from "@hinoki-go/rules";
import type { Cursor, RecordNode } from "@hinoki-go/rules/record";
import { toSgfPoint } from "@hinoki-go/rules/sgf";
import { setProperties, type Change } from "./changes.js";

export const TEXT_DETAILS = ["PB", "BR", "PW", "WR", "GN", "EV", "PC", "RO", "DT", "RE"] as const;
/** These are checked, and so take effect only when their field is left. */
export const NUMBER_DETAILS = ["SZ", "HA", "KM"] as const;

export type Detail = (typeof TEXT_DETAILS | typeof NUMBER_DETAILS)[number] | "RU" | "GC";

const MAX_KOMI = MAX_SIZE ** 2;
/** Some programs write the details a few nodes below the root, and the reader looks this far for them. */
const OPENING_NODES = 32;

function holderOf({ record: { root } }: Cursor, name: Detail): RecordNode {
  let node: RecordNode | undefined = root;
  for (let left = OPENING_NODES; node && left--; node = node.children[0])
    if (node.properties[name]?.[0]) return node;
  return root;
}

export function detailOf(cursor: Cursor, name: Detail): string {
  const { komi, handicap, position } = cursor.game;
  const { width, height } = position;
  if (name === "KM") return `${komi}`;
  if (name === "HA") return `${handicap}`;
  if (name === "SZ") return width === height ? `${width}` : `${width}×${height}`;
  return holderOf(cursor, name).properties[name]?.[0] ?? "";
}

export function setDetail(cursor: Cursor, name: Detail, text: string): Change {
  const { root } = cursor.record;
  const { position } = cursor.game;
  const set = (value: string): Change =>
    setProperties(holderOf(cursor, name), { [name]: value ? [value] : [] });
  if (name === "KM") {
    const komi = Number(text.replace(",", ".").replace("−", "-"));
    return komi % 0.5 === 0 && Math.abs(komi) <= MAX_KOMI ? set(`${komi}`) : "bad-komi";
  }
  if (name === "SZ") {
    const [, width, height = width] =
      /^\s*(\d+)\s*(?:[x×:]\s*(\d+)\s*)?$/i.exec(text)?.map((part) => part && +part) ?? [];
    if (!width || !height || Math.max(width, height) > MAX_SIZE) return "bad-size";
    if (root.children.length || cursor.move || stonesOf(cursor).length) return "not-empty";
    return set(width === height ? `${width}` : `${width}:${height}`);
  }
  if (name !== "HA") return set(text);
  const count = Number(text);
  const points = fixedHandicap(position, count);
  if (points?.length !== count) return "bad-handicap";
  // Only an earlier handicap's stones may give way.
  if (root.children.length || cursor.move || stonesOf(cursor).length > cursor.game.handicap)
    return "not-empty";
  return setProperties(root, {
    HA: count ? [`${count}`] : [],
    AB: points.map((point) => toSgfPoint(point, position)),
    PL: count ? ["W"] : [],
    ...(count && { KM: ["0.5"] }),
  });
}

function fixedHandicap(size: Size, count: number): Point[] | undefined {
  try {
    return handicapPoints(size, count);
  } catch {
    return undefined;
  }
}

function stonesOf({ game: { position } }: Cursor): Point[] {
  return [...position.stones("black"), ...position.stones("white")];
}
