import type { CoachedMistake, Mistake, Review } from "@hinoki-go/engine";
import { costliestMoves, withoutReview } from "@hinoki-go/engine/annotate";
import { isPoint, opponent, type Color, type Game, type Move } from "@hinoki-go/rules";
import { applyEdits, Cursor, newNodeId, type GameRecord, type NodeId } from "@hinoki-go/rules/record";
import type { SgfNode } from "@hinoki-go/rules/sgf";
import type { CurveView } from "./curve.js";
import { isCoaching } from "./review-job.js";

/** In a decided game a move can lose many points and no chance. It is then listed by its points. */
export const LEAST_SHOWN_COST = 0.05;

/** The properties that play a move or set up a position. */
const PLAYS = /^(A?[BW]|AE|PL)$/;
const TERMS = /^(SZ|KM|HA|RU)$/;

/** With what the coach knows of it, if the engine has one. */
export type ListedMistake = Mistake & Partial<CoachedMistake>;

/** A place that a link can name: a move of the game or a node of its file, and the moves that are tried from there. */
export interface ReviewPlace {
  move?: number | string | undefined;
  node?: number | string | undefined;
  /** As in "D4-C6-pass". */
  line?: string | undefined;
}

/**
 * Where the visitor is in a record that they may edit, and which of its lines is the game under review: the main
 * line, without the moves that were tried after its end.
 */
export class ReviewedGame {
  end!: Cursor;
  cursor: Cursor;
  /** Changes when an edit makes it another game, which needs another review. */
  identity = "";
  view: CurveView = "winRate";
  /** Whether the visitor has done anything, after which the review must not change the view. */
  touched = false;
  private readonly asOpened: GameRecord;
  /** The nodes that have ever been part of the game, and those at which it has ended. Undo may bring any back. */
  private readonly played = new Set<NodeId>();
  private readonly ends = new Set<NodeId>();

  /** A record that others add to comes as a cursor, and tells which of its nodes are not just tried. */
  constructor(
    root: SgfNode | Cursor,
    private readonly isShared?: (id: NodeId) => boolean,
  ) {
    // The figures of an earlier review would contradict the new ones.
    const start = root instanceof Cursor ? root : withoutReview(root);
    this.asOpened = start.record;
    this.findGame(start);
    this.cursor = this.end;
  }

  get moves(): number {
    return this.end.game.moveNumber;
  }

  /** The last place on the way to the cursor that is part of the game. */
  get fork(): Cursor {
    const { end, cursor } = this;
    const last = Math.min(cursor.depth, end.depth);
    return end.to(end.line.findLast((id, depth) => depth <= last && id === cursor.line[depth])!);
  }

  /** The game on the board, if that is a variation of the record's or the visitor's. */
  get variation(): Game | undefined {
    return this.isInGame(this.cursor) ? undefined : this.cursor.game;
  }

  get isTrying(): boolean {
    return !this.asOpened.node(this.cursor.node.id);
  }

  /** The move that follows on the line that the cursor is on. */
  get nextMove(): Move | undefined {
    const next = this.cursor.step(1);
    return next === this.cursor ? undefined : next.move;
  }

  /** A record may give one side two moves in a row. */
  get toPlay(): Color {
    return this.nextMove?.color ?? this.cursor.game.toPlay;
  }

  /** The record without the moves that were tried after the last. */
  get toReview(): SgfNode {
    const { record, node } = this.end;
    const edits = node.children.map(({ id }) => ({ type: "remove", id }) as const);
    return applyEdits(record, edits).record!.root;
  }

  /** The record with the tried moves as variations. */
  get toSave(): SgfNode {
    const { record, node: last } = this.end;
    const { id, parent, properties, children } = last;
    if (!children.length || !this.moves) return record.root;
    // Moves after the last would count as played. They follow a copy of the last, or an empty node ends the game.
    const played = Object.entries(properties).filter(([name]) => PLAYS.test(name));
    const node = { parent: parent?.id ?? id, properties: parent ? Object.fromEntries(played) : {} };
    const copy = newNodeId(record, node.parent, node.properties);
    const outcome = applyEdits(record, [
      { type: "add", nodes: [{ id: copy, ...node }], index: parent ? 1 : 0 },
      ...(parent ? children : []).map(({ id }) => ({ type: "move", id, parent: copy }) as const),
    ]);
    return outcome.record!.root;
  }

  /** The cursor's place in the record as it was opened, or as near to it as moves in turn lead. */
  get place(): ReviewPlace {
    const tried: Cursor[] = [];
    let from = this.cursor;
    for (; !this.asOpened.node(from.node.id); from = from.parent!) tried.push(from);
    const points = [];
    let color = this.sideAt(from);
    for (const { move } of tried.reverse()) {
      if (move?.color !== color) break;
      points.push(move.point);
      color = opponent(color);
    }
    const { node, game } = from;
    const isByNumber = this.isOpenedMainLine(from) && this.atMove(game.moveNumber).node.id === node.id;
    const isDefault = isByNumber && node.id === this.end.node.id && !this.asOpened.node(node.id)!.children[0];
    return {
      ...(isDefault ? {} : isByNumber ? { move: game.moveNumber } : { node: node.id }),
      ...(points.length > 0 && { line: points.join("-") }),
    };
  }

  /** Where a link leads: by default to the game's end. Its line is followed as far as it is legal. */
  find({ move, node, line }: ReviewPlace): { from: Cursor; moves: Move[] } {
    const numbered = /^\d+$/.test(`${move}`) ? this.atMove(Number(move)) : this.end;
    const from = numbered.to(parseInt(`${node}`));
    const moves: Move[] = [];
    let [{ game }, color] = [from, this.sideAt(from)];
    for (const word of line?.match(/\w+/g) ?? []) {
      const point = /^pass$/i.test(word) ? "pass" : word.toUpperCase();
      if ((point !== "pass" && !isPoint(point, game.position)) || game.refusal(point, color)) break;
      moves.push({ color, point });
      game = game.play(point, color);
      color = opponent(color);
    }
    return { from, moves };
  }

  listed(review: Review | undefined): ListedMistake[] {
    if (!isCoaching(review)) return review ? costliestMoves(review, this.view) : [];
    const chance = ({ cost }: Mistake): number =>
      this.view === "winRate" && cost >= LEAST_SHOWN_COST ? cost : 0;
    return review.coached.toSorted((a, b) => chance(b) - chance(a) || b.points - a.points);
  }

  /** The mistake that is about to be played. */
  mistakeAhead(review: Review | undefined): ListedMistake | undefined {
    if (this.variation || !this.nextMove) return undefined;
    return this.listed(review).find(({ move }) => move === this.cursor.game.moveNumber + 1);
  }

  /** Takes up a step or an edit. Back in the game, the cursor forgets the variation that it came from. */
  follow(to: Cursor): void {
    if (to.record !== this.end.record) this.findGame(to);
    this.cursor = this.isInGame(to) ? this.end.to(to.node.id) : to;
  }

  /** A step through the game stops at its end, before any moves that were tried there. */
  limitStep(to: Cursor): Cursor {
    const { cursor, end } = this;
    const passesEnd = cursor.depth < end.depth && to.depth > end.depth && to.line[end.depth] === end.node.id;
    return passesEnd ? end : to;
  }

  /** The game after so many moves, with any stones that were set up before the next. */
  atMove(number: number): Cursor {
    return number >= this.moves ? this.end : this.end.toMove(number + 1).step(-1);
  }

  private isInGame({ node, depth }: Cursor): boolean {
    return depth <= this.end.depth && this.end.line[depth] === node.id;
  }

  private isOpenedMainLine({ node: { id } }: Cursor): boolean {
    let node = this.asOpened.node(id)!;
    for (let parent; (parent = node.parent); node = parent)
      if (parent.children[0].id !== node.id) return false;
    return true;
  }

  /** Who is to play at a node of the file, whatever has been tried there. */
  private sideAt(from: Cursor): Color {
    const next = from.children.find(({ node }) => this.asOpened.node(node.id));
    return next?.move?.color ?? from.game.toPlay;
  }

  private findGame(anywhere: Cursor): void {
    const { played, ends } = this;
    const root = anywhere.to(0);
    // A cursor that is new at a node follows first children.
    const main = root.children[0] ?? root;
    const { line, record } = main;
    const endsAt = (id: NodeId, next: NodeId): boolean =>
      this.isShared ? !this.isShared(next) : ends.has(id) && !played.has(next);
    const depth = line.findIndex((id, at) => at === line.length - 1 || endsAt(id, line[at + 1]));
    const game = line.slice(0, depth + 1);
    for (const id of game) played.add(id);
    ends.add(line[depth]);
    this.end = main.to(line[depth]);
    this.identity = JSON.stringify(
      game.map((id) =>
        Object.entries(record.node(id)!.properties).filter(([name]) => PLAYS.test(name) || TERMS.test(name)),
      ),
    );
  }
}

/** Whether one side was a clear favorite all along, so that the chance of winning shows little. */
export function isOneSided({ winRate, mistakes, scoreMistakes }: Review): boolean {
  const decided = winRate.filter((chance) => Math.abs(chance - 0.5) > 0.4).length;
  return (
    decided > 0.8 * winRate.length && scoreMistakes.length > 0 && mistakes.every(({ cost }) => cost < 0.15)
  );
}
