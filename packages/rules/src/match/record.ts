import { gameToRecord, type GameInfo, type SgfNode } from "../sgf/index.js";
import type { Match, Result } from "./match.js";
import { timing } from "./time/kinds.js";
import { SECOND } from "./time/timing.js";

const ENDINGS = { resignation: "R", time: "T", left: "F" };

function resultText({ winner, reason, count }: Result): string {
  if (reason === "abort") return "Void";
  if (!winner) return "0";
  return `${winner === "black" ? "B" : "W"}+${reason === "count" ? Math.abs(count?.margin ?? 0) : ENDINGS[reason]}`;
}

/** Gives each move `BL` or `WL`, the seconds left after it, and in overtime `OB` or `OW`, the periods left. */
function noteClocks(root: SgfNode, { terms, leftAfterMoves = [] }: Match): void {
  const { clock } = timing(terms.time);
  let node = root;
  for (const left of leftAfterMoves) {
    [node] = node.children;
    const side = node.properties.B ? "B" : "W";
    const face = clock?.face?.(left);
    node.properties[`${side}L`] = [`${(face?.left ?? left) / SECOND}`];
    if (face?.inOvertime) node.properties[`O${side}`] = [`${face.periods}`];
  }
}

/**
 * The match as an SGF record, which counts to the same result when it is read back. Events hold no names, so
 * `info` brings them. The result comes from the match, and so does the date unless `info` has one: the day on which it
 * began, by the calendar of this device or of a place that is `utcOffset` minutes ahead of UTC.
 */
export function matchToRecord(
  match: Match,
  info: GameInfo = {},
  utcOffset: number = -new Date(match.startedAt).getTimezoneOffset(),
): SgfNode {
  const { game, terms, result, startedAt } = match;
  const date = new Date(startedAt + utcOffset * 60_000).toISOString().slice(0, 10);
  const outcome = { result: result && resultText(result), dead: result?.count?.dead };
  const root = gameToRecord(game, { date, ...timing(terms.time).sgf, ...info, ...outcome });
  noteClocks(root, match);
  return root;
}
