// What each tool and button does to a record, as edits. Nothing here changes anything.
import { opponent, type Color, type Move, type Point, type Refusal } from "@hinoki-go/rules";
import {
  movesEdit,
  newNodeId,
  type Cursor,
  type NodeId,
  type RecordEdit,
  type RecordNode,
} from "@hinoki-go/rules/record";
import { fromSgfPoint, marksOf, pointsOf, toSgfPoint } from "@hinoki-go/rules/sgf";

export const MAX_COMMENT = 100_000;

/** Why a change cannot be made. */
export type ChangeRefusal =
  | Refusal
  | "nothing-there"
  | "root"
  | "main-line"
  | "long-comment"
  | "bad-komi"
  | "bad-size"
  | "bad-handicap"
  | "not-empty";

/** Edits, and the node to stand at afterwards if that is another. */
export type Change = { edits: readonly RecordEdit[]; to?: NodeId } | ChangeRefusal;

export const TOOLS = [
  "play",
  "black",
  "white",
  "label",
  "number",
  "triangle",
  "square",
  "circle",
  "cross",
  "erase",
] as const;

export type Tool = (typeof TOOLS)[number];

type Properties = RecordNode["properties"];

// M is the cross of FF[1] to FF[3].
const SHAPES = { TR: "triangle", SQ: "square", CR: "circle", MA: "cross", M: "", SL: "" };
const STONES = { AB: "black", AW: "white", AE: "" };

/** Sets those of the properties that differ. No values remove one. */
export function setProperties({ id, properties }: RecordNode, wanted: Properties): { edits: RecordEdit[] } {
  const edits = Object.entries(wanted)
    .filter(([name, values]) => JSON.stringify(values) !== JSON.stringify(properties[name] ?? []))
    .map(([name, values]): RecordEdit => ({ type: "set", id, name, values }));
  return { edits };
}

/** The lists among `names` that change if the point is in `chosen` alone. Only a list that loses it is rewritten. */
function listedIn({ node, game }: Cursor, names: object, point: Point, chosen?: string): Properties {
  const { position } = game;
  const lists: Record<string, string[]> = {};
  for (const name in names) {
    const points = pointsOf(node, name, position);
    if (points.includes(point) === (name === chosen)) continue;
    lists[name] =
      name === chosen
        ? [...(node.properties[name] ?? []).filter(Boolean), toSgfPoint(point, position)]
        : points.filter((each) => each !== point).map((each) => toSgfPoint(each, position));
  }
  return lists;
}

const hasMove = ({ properties }: RecordNode): boolean => !!(properties.B ?? properties.W);

/** SGF keeps set-up and moves apart, so after a move the set-up gets a node of its own. */
function addSetUp({ record, node }: Cursor, properties: Properties): Change {
  const id = newNodeId(record, node.id, properties);
  return { edits: [{ type: "add", nodes: [{ id, parent: node.id, properties }] }], to: id };
}

/** Follows the record as far as it has these moves, and adds the rest as a variation. */
export function playLine(cursor: Cursor, moves: readonly Move[]): Change {
  const { edit, end } = movesEdit(cursor, moves);
  const known = moves.length - edit.nodes.length;
  let { game } = cursor;
  for (const [index, { point, color }] of moves.entries()) {
    const refusal = index >= known && game.refusal(point, color);
    if (refusal) return refusal;
    game = game.force(point, color);
  }
  return { edits: edit.nodes.length ? [edit] : [], to: end };
}

function setStone(cursor: Cursor, point: Point, color: Color | undefined): Change {
  const { node, game, parent } = cursor;
  const { position } = game;
  const name = color ? (color === "black" ? "AB" : "AW") : "AE";
  if (hasMove(node)) return addSetUp(cursor, { [name]: [toSgfPoint(point, position)] });
  const isAsBefore = parent?.game.position.at(point) === color;
  const lists = { ...listedIn(cursor, STONES, point, isAsBefore ? undefined : name) };
  // Handicap stones that the record only implies would vanish beside a stone that it names.
  if (!parent && !node.properties.AB) {
    const black = position.stones("black").filter((each) => each !== point);
    lists.AB = [...black.map((each) => toSgfPoint(each, position)), ...(lists.AB ?? [])];
  }
  return setProperties(node, lists);
}

export function switchSide(cursor: Cursor): Change {
  const PL = [opponent(cursor.game.toPlay) === "black" ? "B" : "W"];
  return hasMove(cursor.node) ? addSetUp(cursor, { PL }) : setProperties(cursor.node, { PL });
}

function labelsAt({ node, game }: Cursor): Map<Point, string> {
  return new Map(marksOf(node, game.position).flatMap(({ point, text }) => (text ? [[point, text]] : [])));
}

/** The first of A, B … Z, AA, AB …, or of 1, 2 …, that the node does not show yet. */
export function nextLabel(cursor: Cursor, tool: "label" | "number"): string {
  const used = new Set([...labelsAt(cursor).values()].map((text) => text.toUpperCase()));
  const letters = (index: number): string =>
    (index < 26 ? "" : letters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
  for (let index = 0; ; index++) {
    const text = tool === "number" ? `${index + 1}` : letters(index);
    if (!used.has(text)) return text;
  }
}

/** Leaves the point with this shape or label alone, or with neither. */
function setMark(cursor: Cursor, point: Point, shape?: string, label?: string): { edits: RecordEdit[] } {
  const { node, game } = cursor;
  const written = (at: Point, text: string): string => `${toSgfPoint(at, game.position)}:${text}`;
  const isElsewhere = (value: string): boolean => fromSgfPoint(value.split(":")[0]!, game.position) !== point;
  const { L = [], LB = [] } = node.properties;
  // The letters of FF[1] to FF[3] follow from their order, so to lose one they all become labels.
  const keepsLetters = L.every(isElsewhere);
  const labels = keepsLetters ? LB : [...labelsAt(cursor)].map(([at, text]) => written(at, text));
  return setProperties(node, {
    ...listedIn(cursor, SHAPES, point, shape),
    L: keepsLetters ? L : [],
    LB: [...labels.filter(isElsewhere), ...(label ? [written(point, label)] : [])],
  });
}

/** A tool that meets its own stone or mark takes it away. `text` is a label's, in place of the next letter. */
export function useTool(cursor: Cursor, tool: Tool, point: Point, text = ""): Change {
  const { position, toPlay } = cursor.game;
  const stone = position.at(point);
  if (tool === "play") return playLine(cursor, [{ color: toPlay, point }]);
  if (tool === "black" || tool === "white") return setStone(cursor, point, stone === tool ? undefined : tool);
  const cleared = setMark(cursor, point);
  if (tool === "erase")
    return cleared.edits.length ? cleared : stone ? setStone(cursor, point, undefined) : "nothing-there";
  if (tool === "label" || tool === "number") {
    const [old, own] = [labelsAt(cursor).get(point), tool === "label" && text.trim()];
    if (old && (!own || own === old)) return cleared;
    return setMark(cursor, point, undefined, own || nextLabel(cursor, tool));
  }
  if (marksOf(cursor.node, position).some((mark) => mark.point === point && mark.type === tool))
    return cleared;
  return setMark(cursor, point, Object.entries(SHAPES).find(([, type]) => type === tool)![0]);
}

/** The comment as a text field holds it. */
export function commentText({ properties }: RecordNode): string {
  return (properties.C ?? []).join("\n").replace(/\r\n?/g, "\n");
}

export function setComment({ node }: Cursor, text: string): Change {
  if (text.length > Math.max(MAX_COMMENT, commentText(node).length)) return "long-comment";
  return setProperties(node, { C: text ? [text] : [] });
}

/** Makes the way to the cursor the main line. */
export function promote({ node }: Cursor): Change {
  const edits: RecordEdit[] = [];
  for (let parent; (parent = node.parent); node = parent) {
    if (parent.children[0]!.id !== node.id)
      edits.push({ type: "move", id: node.id, parent: parent.id, index: 0 });
  }
  return edits.length ? { edits } : "main-line";
}

export function removeBranch({ node: { id, parent } }: Cursor): Change {
  return parent ? { edits: [{ type: "remove", id }], to: parent.id } : "root";
}
