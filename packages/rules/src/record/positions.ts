import type { Game } from "../game.js";
import { OPENING_NODES } from "../sgf/node.js";
import { firstStep, replayNode, setsUp, type Replayed } from "../sgf/replay.js";
import type { GameRecord, NodeId, StoredNode } from "./record.js";

/** The root and a set-up look at the nodes after them, and never as far as this. */
const LOOKAHEAD = 2 * OPENING_NODES;

/** How the game stands at a node, with all that this depends on. */
export interface Standing extends Replayed {
  readonly before: Game | undefined;
  /** None for the root and for a set-up, which also depend on the nodes after them. */
  readonly properties: StoredNode["properties"] | undefined;
  depth: number;
  /** When this was last found to hold: an index into `holdsAbove`. */
  checked: number;
}

/** For the outcomes of one node from one game, which are at most three steps from it. */
function isSame(a: Game | undefined, b: Game | undefined): boolean {
  if (a === b || !a || !b) return a === b;
  const facts = (game: Game): string =>
    JSON.stringify([game.toPlay, game.moveNumber, game.lastMove, game.komi, game.handicap, game.rules]);
  return a.position.equals(b.position) && facts(a) === facts(b) && isSame(a.previous, b.previous);
}

/**
 * The games at the nodes that have been visited, for all versions of a record. After an edit a node is replayed only
 * if it or the game before it has changed, so a new comment on the first move leaves all later positions standing.
 */
export class Positions {
  private readonly known = new Map<NodeId, Standing>();
  private record: GameRecord | undefined;
  /** For each version that was asked about: what was checked then still holds above this depth. */
  private readonly holdsAbove: number[] = [];

  at(record: GameRecord, id: NodeId): Standing {
    if (record !== this.record) this.changeTo(record);
    const unchecked: StoredNode[] = [];
    let standing: Standing | undefined;
    for (
      let node = record.stored(id);
      node && !(standing = this.holding(node));
      node = record.stored(node.parent)
    )
      unchecked.push(node);
    for (let node; (node = unchecked.pop());) standing = this.check(record, node, standing);
    return standing!;
  }

  private holding({ id }: StoredNode): Standing | undefined {
    const known = this.known.get(id);
    return known && known.depth < this.holdsAbove[known.checked]! ? known : undefined;
  }

  /** What lies well above the nodes that an edit touched needs no new check, however long the line is. */
  private changeTo(record: GameRecord): void {
    const { record: last, holdsAbove } = this;
    const { edited } = record;
    let depth = Infinity;
    for (const id of edited && edited.from === last?.pages ? edited.ids : [0]) {
      for (let node = last?.stored(id), left = LOOKAHEAD; node && left--; node = last!.stored(node.parent))
        depth = Math.min(depth, this.holding(node)?.depth ?? Infinity);
    }
    for (let at = holdsAbove.length; at-- && holdsAbove[at]! > depth;) holdsAbove[at] = depth;
    holdsAbove.push(Infinity);
    this.record = record;
  }

  private check(record: GameRecord, { id, properties }: StoredNode, parent: Standing | undefined): Standing {
    const before = parent?.game;
    const depth = parent ? parent.depth + 1 : 0;
    const checked = this.holdsAbove.length - 1;
    let known = this.known.get(id);
    if (known?.before !== before) known = undefined;
    if (known?.properties === properties) {
      known.checked = checked;
      known.depth = depth;
      return known;
    }
    const node = record.node(id)!;
    const { game, move, warnings } = before ? replayNode(node, before) : firstStep(node);
    const standing = {
      game: known && isSame(known.game, game) ? known.game : game,
      move,
      warnings,
      before,
      properties: before && !setsUp(node) ? properties : undefined,
      depth,
      checked,
    };
    this.known.set(id, standing);
    return standing;
  }
}
