import type { Mistake, Review } from "@hinoki-go/engine";
import { costliestMoves, withoutReview } from "@hinoki-go/engine/annotate";
import type { Color, Game, Point, Refusal } from "@hinoki-go/rules";
import { applyEdits, newNodeId, playMoves, type Cursor, type GameRecord } from "@hinoki-go/rules/record";
import type { SgfNode } from "@hinoki-go/rules/sgf";
import type { CurveView } from "./curve.js";

/** Where the visitor is in a game under review, and which moves they have tried. */
export class ReviewedGame {
  /** The end of the main line, in the record as it came. */
  readonly end: Cursor;
  /** In the record as it came, unless it is on a tried move: stepping forward never leads into those. */
  cursor: Cursor;
  view: CurveView = "winRate";
  /** Whether the visitor has done anything, after which the review must not change the view. */
  touched = false;
  private withTries: GameRecord;

  constructor(root: SgfNode) {
    // The figures of an earlier review would contradict the new ones.
    this.cursor = this.end = withoutReview(root).step(Infinity);
    this.withTries = this.end.record;
  }

  get moves(): number {
    return this.end.game.moveNumber;
  }

  /** The last place on the way to the cursor that is part of the game. */
  get fork(): Cursor {
    const { end, cursor } = this;
    return end.to(end.line.findLast((id, depth) => depth <= cursor.depth && id === cursor.line[depth])!);
  }

  /** The game on the board, if that is a variation of the record's or the visitor's. */
  get variation(): Game | undefined {
    return this.isInGame(this.cursor) ? undefined : this.cursor.game;
  }

  get isTrying(): boolean {
    return this.cursor.record !== this.end.record;
  }

  /** A record may give one side two moves in a row. */
  get toPlay(): Color {
    const { cursor } = this;
    const next = cursor.step(1);
    return (next !== cursor && next.move?.color) || cursor.game.toPlay;
  }

  /** The record with the tried moves as variations. */
  get toSave(): SgfNode {
    const { withTries: record, end } = this;
    const { id, parent, properties, children } = record.node(end.node.id)!;
    if (!children.length) return record.root;
    // Moves after the last would count as played. They follow a copy of the last, or an empty node ends the game.
    const played = Object.entries(properties).filter(([name]) => /^(A?[BW]|AE|PL)$/.test(name));
    const node = { parent: parent?.id ?? id, properties: parent ? Object.fromEntries(played) : {} };
    const copy = newNodeId(record, node.parent, node.properties);
    const outcome = applyEdits(record, [
      { type: "add", nodes: [{ id: copy, ...node }], index: parent ? 1 : 0 },
      ...(parent ? children : []).map(({ id }) => ({ type: "move", id, parent: copy }) as const),
    ]);
    return outcome.record!.root;
  }

  listed(review: Review | undefined): Mistake[] {
    return review ? costliestMoves(review, this.view) : [];
  }

  /** The mistake that is about to be played. */
  mistakeAhead(review: Review | undefined): Mistake | undefined {
    const { cursor } = this;
    if (this.variation || !cursor.step(1).move) return undefined;
    return this.listed(review).find(({ move }) => move === cursor.game.moveNumber + 1);
  }

  /** Back in the game, the cursor forgets the variation that it came from, and follows the curve again. */
  go(to: Cursor): void {
    const { end } = this;
    if (this.isInGame(to)) this.cursor = end.to(to.node.id);
    else this.cursor = end.record.node(to.node.id) ? to.in(end.record) : to;
  }

  /** Shows the game after so many moves, with any stones that were set up before the next. */
  goToMove(number: number): void {
    const next = this.end.toMove(number + 1);
    this.cursor = next.game.moveNumber > number ? next.step(-1) : next;
  }

  tryMove(point: Point): Refusal | undefined {
    const { cursor, toPlay: color } = this;
    const refusal = cursor.game.refusal(point, color);
    if (refusal) return refusal;
    const after = playMoves(cursor.in(this.withTries), [{ color, point }]);
    this.withTries = after.record;
    this.go(after);
    return undefined;
  }

  private isInGame({ node, depth }: Cursor): boolean {
    return this.end.line[depth] === node.id;
  }
}

/** Whether one side was a clear favorite all along, so that the chance of winning shows little. */
export function isOneSided({ winRate, mistakes, scoreMistakes }: Review): boolean {
  const decided = winRate.filter((chance) => Math.abs(chance - 0.5) > 0.4).length;
  return (
    decided > 0.8 * winRate.length && scoreMistakes.length > 0 && mistakes.every(({ cost }) => cost < 0.15)
  );
}
