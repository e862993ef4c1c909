import type { Color } from "../color.js";
import { Game } from "../game.js";
import { handicapPoints } from "../handicap.js";
import { MAX_SIZE, type Point, type Size } from "../point.js";
import { Position } from "../position.js";
import { SgfError } from "./error.js";
import { findInOpening, gameValue, ReadNode, type SgfNode } from "./node.js";
import { rulesNamed } from "./rule-names.js";

function sizeOf(root: SgfNode): Size {
  const text = gameValue(root, "SZ") ?? "19";
  const [, columns, rows = columns] =
    /^\+?(\d+)(?:\.0+)?(?: ?[:x×*] ?(\d+))?$/i.exec(text.normalize("NFKC")) ?? [];
  const size = { width: Number(columns), height: Number(rows) };
  if (Math.min(size.width, size.height) >= 1 && Math.max(size.width, size.height) <= MAX_SIZE) return size;
  throw new SgfError(
    "bad-size",
    ReadNode.lineOf(findInOpening(root, (node) => node.properties.SZ) ?? root),
    text,
  );
}

/** The color of the first move at or below `node`, on the main line. */
export function nextColor(node: SgfNode): Color | undefined {
  const moving = findInOpening(node, ({ properties }) => properties.B ?? properties.W);
  return moving && (moving.properties.B ? "black" : "white");
}

/** Some servers name the handicap and leave its stones out. That shows when White moves first on an empty board. */
function impliedStones(root: SgfNode, size: Size, handicap: number): Point[] {
  const first = findInOpening(root, ({ properties }) => properties.AB ?? properties.B ?? properties.W);
  if (!first || first.properties.AB || first.properties.B) return [];
  try {
    return handicapPoints(size, handicap);
  } catch {
    return [];
  }
}

/** The game before the root's own stones and move. */
export function startOf(root: SgfNode, komi: number): Game {
  const kind = root.properties.GM?.[0]?.trim();
  if (kind && !/^(0*1|go)$/i.test(kind)) throw new SgfError("not-go", ReadNode.lineOf(root), kind);
  const size = sizeOf(root);
  // HD is Cyberoro's name for it.
  const named = parseInt(gameValue(root, "HA") ?? gameValue(root, "HD") ?? "");
  const handicap = named > 0 && named <= size.width * size.height ? named : 0;
  return Game.start({
    setup: Position.empty(size).edit({ black: impliedStones(root, size, handicap) }),
    komi,
    handicap,
    rules: rulesNamed(gameValue(root, "RU")),
    toPlay: nextColor(root),
  });
}
