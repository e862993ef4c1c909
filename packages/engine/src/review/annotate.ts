// Writes a review into its record. Nothing here needs the engine itself, so a page can load it alone.
import { opponent, type Move } from "@hinoki-go/rules";
import { applyEdits, Cursor, movesEdit, type RecordEdit, type RecordNode } from "@hinoki-go/rules/record";
import type { SgfNode } from "@hinoki-go/rules/sgf";
import type { Curves, Mistake, Review } from "./types.js";

/** The sentences of a saved review. */
export interface ReviewWording {
  /** For the start of the record. The mistakes are in the order of the game, and there may be none. */
  summary(mistakes: readonly Mistake[]): string;
  /** For every move: how the game stands after it. */
  standing(winRate: number, score: number): string;
  mistake(mistake: Mistake): string;
  /** For the first move of the better line. */
  better(mistake: Mistake): string;
}

/**
 * A private property that lists what a review has added to a node, so that the next review can take it out again in
 * any language: "C:" and a comment, "BM" for that verdict, and "node" for the node itself.
 */
const ADDED = "XR";

/** The three moves to name, worst first. In a decided game a blunder costs no chance, so the other list fills up. */
export function costliestMoves({ mistakes, scoreMistakes }: Review, by: keyof Curves = "winRate"): Mistake[] {
  const all = by === "score" ? [...scoreMistakes, ...mistakes] : [...mistakes, ...scoreMistakes];
  return all.filter(({ move }, index) => all.findIndex((each) => each.move === move) === index).slice(0, 3);
}

/** The better line as moves of alternating colors. */
export function betterLine({ color, continuation }: Mistake): Move[] {
  return continuation.map((point, index) => ({ color: index % 2 === 0 ? color : opponent(color), point }));
}

function edited(cursor: Cursor, edits: readonly RecordEdit[]): Cursor {
  return cursor.in(applyEdits(cursor.record, edits).record!);
}

const setting = ({ id }: RecordNode, name: string, values: readonly string[]): RecordEdit => ({
  type: "set",
  id,
  name,
  values,
});

/**
 * The start of the record without what `annotate` wrote into it. What someone has changed, added to or made the main
 * line since is theirs, and stays.
 */
export function withoutReview(root: SgfNode): Cursor {
  const start = Cursor.open(root);
  const nodes = [start.node];
  for (const node of nodes) for (const child of node.children) nodes.push(child);
  const mainLine = new Set(start.line);
  const removed = new Set<number>();
  const edits = nodes.reverse().flatMap((node): RecordEdit[] => {
    const { [ADDED]: added, C, BM, ...others } = node.properties;
    if (!added) return [];
    const ours = added.find((value) => value.startsWith("C:"))?.slice(2) ?? "";
    const comment = ours && C ? withoutParagraph(C, ours) : (C ?? []);
    const verdict = added.includes("BM") ? [] : (BM ?? []);
    const isBareMove = Object.keys(others).length + comment.length + verdict.length === 1;
    const leadsNowhere = node.children.every(({ id }) => removed.has(id));
    if (added.includes("node") && isBareMove && leadsNowhere && !mainLine.has(node.id)) {
      removed.add(node.id);
      return [{ type: "remove", id: node.id }];
    }
    return [setting(node, ADDED, []), setting(node, "C", comment), setting(node, "BM", verdict)];
  });
  return edited(start, edits);
}

function withoutParagraph(comments: readonly string[], paragraph: string): string[] {
  const text = comments.join("\n");
  const at = text.lastIndexOf(paragraph);
  if (at < 0) return [text];
  const rest = text.slice(0, at).replace(/\n\n$/, "") + text.slice(at + paragraph.length);
  return rest.trim() ? [rest] : [];
}

/**
 * The record with all that it had, a judgement at every move, and the better line beside each of `mistakes`. An
 * earlier review in it is replaced. `root` stays as it is.
 */
export function annotate(
  root: SgfNode,
  review: Review,
  wording: ReviewWording,
  mistakes: readonly Mistake[] = costliestMoves(review),
): RecordNode {
  const start = withoutReview(root);
  const inOrder = mistakes.toSorted((a, b) => a.move - b.move);
  const notes = new Map([[0, [wording.summary(inOrder)]]]);
  const note = (id: number, line: string): unknown => notes.set(id, [...(notes.get(id) ?? []), line]);
  const [badMoves, newNodes] = [new Set<number>(), new Set<number>()];
  let latest = start;

  for (let at: Cursor | undefined = start; at; at = at.children[0]) {
    const { node, game, move, parent } = at;
    if (!move) continue;
    const mistake = mistakes.find((each) => each.move === game.moveNumber);
    if (mistake) note(node.id, wording.mistake(mistake));
    note(node.id, wording.standing(review.winRate[game.moveNumber], review.score[game.moveNumber]));
    if (!mistake) continue;
    // A move may carry only one verdict, and the author's stays.
    if (!["BM", "TE", "DO", "IT"].some((name) => node.properties[name])) badMoves.add(node.id);
    // A variation branches from the node before, so that node must hold the very position.
    if (!parent || parent.game !== game.previous) continue;
    const [fork, line] = [parent.in(latest.record), betterLine(mistake)];
    const { edit } = movesEdit(fork, line);
    for (const { id } of edit.nodes) newNodes.add(id);
    latest = edited(latest, [edit]);
    note(movesEdit(fork, line.slice(0, 1)).end, wording.better(mistake));
  }

  const edits = [...new Set([...notes.keys(), ...newNodes])].flatMap((id) => {
    const node = latest.record.node(id)!;
    const [ours, theirs] = [notes.get(id)?.join("\n"), node.properties.C?.join("\n")];
    const added = [ours && `C:${ours}`, badMoves.has(id) && "BM", newNodes.has(id) && "node"];
    return [
      ...(ours ? [setting(node, "C", [theirs ? `${theirs}\n\n${ours}` : ours])] : []),
      ...(badMoves.has(id) ? [setting(node, "BM", ["1"])] : []),
      setting(
        node,
        ADDED,
        added.flatMap((value) => value || []),
      ),
    ];
  });
  return edited(latest, edits).record.root;
}
