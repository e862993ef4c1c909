import type { Game } from "../game.js";
import { firstStep, replayNode, setsUp, type Replayed } from "../sgf/replay.js";
import type { GameRecord, NodeId, StoredNode } from "./record.js";

/** How the game stands at a node, with all that this depends on. */
export interface Standing extends Replayed {
  readonly before: Game | undefined;
  /** None for the root and for a set-up, which also depend on the nodes after them. */
  readonly properties: StoredNode["properties"] | undefined;
  depth: number;
  /** The last version of the record for which this was found to hold. */
  record: GameRecord;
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

  at(record: GameRecord, id: NodeId): Standing {
    const unchecked: StoredNode[] = [];
    let standing: Standing | undefined;
    for (let node = record.stored(id); node && !standing; node = record.stored(node.parent)) {
      const known = this.known.get(node.id);
      if (known?.record === record) standing = known;
      else unchecked.push(node);
    }
    for (let node; (node = unchecked.pop());) standing = this.check(record, node, standing);
    return standing!;
  }

  private check(record: GameRecord, { id, properties }: StoredNode, parent: Standing | undefined): Standing {
    const before = parent?.game;
    const depth = parent ? parent.depth + 1 : 0;
    let known = this.known.get(id);
    if (known?.before !== before) known = undefined;
    if (known?.properties === properties) {
      known.record = record;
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
      record,
    };
    this.known.set(id, standing);
    return standing;
  }
}
