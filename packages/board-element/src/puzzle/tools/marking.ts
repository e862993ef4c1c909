// Writes an author's verdicts as `<go-puzzle>` and other programs read them: RIGHT in the comment, and WV.
import type { Color } from "@hinoki-go/rules";
import type { Cursor, RecordEdit, RecordNode } from "@hinoki-go/rules/record";
import type { SgfNode } from "@hinoki-go/rules/sgf";
import { setProperties } from "../../editor/changes.js";
import type { AuthorLine } from "../author/lines.js";
import { verdictOf, withoutRight, type AuthorVerdict } from "../author/verdicts.js";

type Properties = SgfNode["properties"];

export type MarkRefusal = "no-line" | "after-wrong" | "in-words";

/** The way from the start to the cursor, if it stands on one of the problem's lines. */
export function pathTo(root: AuthorLine, cursor: Cursor): AuthorLine[] | undefined {
  const followed = new Set(cursor.line.slice(0, cursor.depth + 1));
  const path = [root];
  const isOnTheWay = ({ nodes }: AuthorLine): boolean => followed.has(nodes[0]!.node.id);
  for (let next; (next = path.at(-1)!.next.find(isOnTheWay));) path.push(next);
  return path.at(-1)!.nodes.some(({ node }) => node.id === cursor.node.id) ? path : undefined;
}

function withoutVerdict({ properties }: RecordNode): Properties {
  const cleaned = (texts: readonly string[] = []): string[] => texts.map(withoutRight).filter(Boolean);
  const { C, N } = properties;
  return { C: cleaned(C), N: cleaned(N), WV: [], BM: [], TE: [], CH: [], GB: [], GW: [] };
}

function saysInWords(node: RecordNode, player: Color): boolean {
  const { C = [], N = [] } = withoutVerdict(node);
  return !!verdictOf({ properties: { C, N }, children: [] }, player, false);
}

/** The edits that leave the cursor's move with this verdict, or with none. */
export function markLine(
  root: AuthorLine,
  cursor: Cursor,
  verdict: AuthorVerdict | undefined,
): RecordEdit[] | MarkRefusal {
  const path = pathTo(root, cursor);
  if (!path?.[1]) return "no-line";
  const { nodes, verdictNodes } = path.pop()!;
  if (verdict === "right" && path.some((line) => line.verdict === "wrong")) return "after-wrong";
  const player = root.cursor.game.toPlay;
  if (!verdict && verdictNodes.some(({ node }) => saysInWords(node, player))) return "in-words";
  // The move's own node is read first, so its verdict wins over any words that remain.
  const { node } = nodes[0]!;
  const hasVerdict = verdictNodes.some((at) => at.node.id === node.id);
  const wanted: Properties = hasVerdict ? withoutVerdict(node) : { C: node.properties.C ?? [] };
  if (verdict === "right") wanted.C = [[...wanted.C!, "RIGHT"].filter(Boolean).join("\n")];
  if (verdict === "wrong") wanted.WV = [""];
  const others = verdictNodes.filter((at) => at.node.id !== node.id);
  return [
    ...others.flatMap((at) => setProperties(at.node, withoutVerdict(at.node)).edits),
    ...setProperties(node, wanted).edits,
  ];
}
