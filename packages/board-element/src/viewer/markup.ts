import type { Point } from "@hinoki-go/rules";
import type { Cursor } from "@hinoki-go/rules/record";
import { deadStonesOf, marksOf, pointsOf } from "@hinoki-go/rules/sgf";
import type { Diagram, Mark } from "../paint/scene.js";
import { linesAt } from "./lines.js";

/** The most variations of one fork that get a letter and a button. */
const MAX_CHOICES = 26;

/** The variations that start at the cursor, by their letters; none where the record just goes on. */
export function choicesAt({ children }: Cursor): [letter: string, start: Cursor][] {
  return (children.length > 1 ? children.slice(0, MAX_CHOICES) : []).map((start, index) => [
    String.fromCharCode(65 + index),
    start,
  ]);
}

/** `VW` and `DD` hold until a later node sets them again. */
function inherited({ node, game }: Cursor, name: string): Point[] {
  for (let above; !node.properties[name] && (above = node.parent);) node = above;
  return pointsOf(node, name, game.position);
}

/** All that a record draws on the board at the cursor. The variations' letters can be left out. */
export function markupAt(cursor: Cursor, hidesChoices?: boolean): Partial<Diagram> {
  const { node, record } = cursor;
  const { position } = cursor.game;
  // ST[2] and ST[3] ask that variations are not given away on the board.
  const choices = hidesChoices || Number(record.root.properties.ST?.[0]) & 2 ? [] : choicesAt(cursor);
  const letters = choices.map(([text, { move }]): Mark => ({
    point: move?.point ?? "",
    type: "label",
    text,
  }));
  const owned = (name: string, owner: number): [Point, number][] =>
    pointsOf(node, name, position).map((point) => [point, owner]);
  return {
    marks: [...letters.reverse(), ...marksOf(node, position)],
    lines: linesAt(cursor),
    dead: deadStonesOf(cursor),
    ownership: Object.fromEntries([...owned("TB", 1), ...owned("TW", -1)]),
    dimmed: inherited(cursor, "DD"),
    view: inherited(cursor, "VW"),
  };
}
