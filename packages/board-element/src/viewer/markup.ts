import type { Move, Point } from "@hinoki-go/rules";
import { deadStonesOf, fromSgfPoint, marksOf, nextStep, pointsOf, type Step } from "@hinoki-go/rules/sgf";
import type { Diagram, Mark } from "../paint/scene.js";

/** The most variations of one fork that get a letter and a button. */
const MAX_CHOICES = 26;

export interface Choice {
  letter: string;
  move: Move | undefined;
}

/** The variations that start at a step; none where the record just goes on. */
export function choicesAt(step: Step): Choice[] {
  const { children } = step.node;
  return (children.length > 1 ? children.slice(0, MAX_CHOICES) : []).map((_, index) => ({
    letter: String.fromCharCode(65 + index),
    move: nextStep(step, index)?.move,
  }));
}

/** `VW` and `DD` hold until a later node sets them again. */
function inherited(step: Step, name: string): Point[] {
  let source = step;
  while (source.parent && !source.node.properties[name]) source = source.parent;
  return pointsOf(source.node, name, step.game.position);
}

/** All that a record draws on the board at a step. `lettered` adds the letters of the variations. */
export function markupAt(step: Step, lettered: boolean): Partial<Diagram> {
  const { node } = step;
  const { position } = step.game;
  const letters = (lettered ? choicesAt(step) : []).map(({ letter, move }): Mark => ({
    point: move?.point ?? "",
    type: "label",
    text: letter,
  }));
  const owned = (name: string, owner: number): [Point, number][] =>
    pointsOf(node, name, position).map((point) => [point, owner]);
  return {
    marks: [...letters.reverse(), ...marksOf(node, position)],
    lines: ["LN", "AR"].flatMap((name) =>
      (node.properties[name] ?? []).slice(0, 1000).map((value) => {
        const [from = "", to = ""] = value.split(":").map((end) => fromSgfPoint(end, position));
        return { from, to, arrow: name === "AR" };
      }),
    ),
    dead: deadStonesOf(step),
    ownership: Object.fromEntries([...owned("TB", 1), ...owned("TW", -1)]),
    dimmed: inherited(step, "DD"),
    view: inherited(step, "VW"),
  };
}
