import type { Color } from "../color.js";
import { Game } from "../game.js";
import { handicapPoints } from "../handicap.js";
import { MAX_SIZE, type Point, type Size } from "../point.js";
import { Position } from "../position.js";
import { SgfError } from "./error.js";
import { findInOpening, gameValue, isFrom, ReadNode, unwrap, type SgfNode } from "./node.js";
import { fromSgfMove } from "./points.js";
import { rulesOf } from "./rule-names.js";

const LARGEST_WITH_TT = { width: 19, height: 19 };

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

/**
 * HA, or else the stones with which Black begins, as Fox leaves HA at 0. Between them White may pass, which is taken
 * for a handicap only where the komi is that of one.
 */
export function handicapOf(root: SgfNode, komi: number): number {
  // HD is Cyberoro's name for it.
  const named = Math.max(0, parseInt(gameValue(root, "HA") ?? gameValue(root, "HD") ?? "") || 0);
  if (named > 1 || isFrom("Hinoki", root)) return named;
  const isFox = isFrom("foxwq", root);
  const isPass = ([value = ""]: readonly string[]): boolean => fromSgfMove(value, LARGEST_WITH_TT) === "pass";
  let stones = 0;
  const answer = findInOpening(root, ({ properties: { AB = [], AW, B, W } }) => {
    if (AW || (AB[0] && !isFox) || (B && isPass(B))) return true;
    stones += AB.length + (B ? 1 : 0);
    return W && !(isPass(W) && (isFox || komi < 1));
  });
  // Two white stones in a row too are a position that was set up by moves.
  const isAnswered = answer ? answer.properties.W && !answer.children[0]?.properties.W : isFox;
  return stones > 1 && isAnswered ? stones : named;
}

/** The game before the root's own stones and move. */
export function startOf(root: SgfNode, komi: number): Game {
  const kind = unwrap(root.properties.GM?.[0]);
  if (kind && !/^(0*1|go)$/i.test(kind)) throw new SgfError("not-go", ReadNode.lineOf(root), kind);
  const size = sizeOf(root);
  const named = handicapOf(root, komi);
  const handicap = named <= size.width * size.height ? named : 0;
  return Game.start({
    setup: Position.empty(size).edit({ black: impliedStones(root, size, handicap) }),
    komi,
    handicap,
    rules: rulesOf(root),
    toPlay: nextColor(root),
  });
}
