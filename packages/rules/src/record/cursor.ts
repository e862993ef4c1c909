import type { Game } from "../game.js";
import type { Move } from "../move.js";
import { MAX_DEPTH } from "../sgf/error.js";
import type { SgfNode } from "../sgf/node.js";
import type { RecordWarning, Step } from "../sgf/replay.js";
import { Positions, type Standing } from "./positions.js";
import { GameRecord, type NodeId, type RecordNode } from "./record.js";

/** So many nodes are replayed well within a frame. Longer lines, which no real game has, are replayed on opening. */
const QUICK_NODES = 500;

/**
 * A place in a record, with the game there. It never changes: each way to go gives another cursor. It also knows
 * which line it is following, so that going back and forth again stays in a variation.
 */
export class Cursor implements Step {
  readonly node: RecordNode;
  #standing: Standing | undefined;

  private constructor(
    readonly record: GameRecord,
    id: NodeId,
    private readonly positions: Positions,
    /** The line leads through this node, and then along first children. */
    private readonly via = id,
    private knownLine?: NodeId[],
  ) {
    this.node = record.node(id)!;
  }

  /**
   * A cursor at the root.
   * @throws SgfError if it is not a game of Go on a board of up to 25×25, or has a line of over 200,000 nodes.
   */
  static open(source: GameRecord | SgfNode): Cursor {
    const record = source instanceof GameRecord ? source : GameRecord.from(source);
    const positions = new Positions();
    const pending: [id: NodeId, depth: number][] = [[0, 0]];
    for (let next, left = MAX_DEPTH; left-- && (next = pending.pop());) {
      const [id, depth] = next;
      if (depth % QUICK_NODES === 0) positions.at(record, id);
      const { children } = record.stored(id)!;
      for (let at = children.length; at--;) pending.push([children[at]!, depth + 1]);
    }
    return new Cursor(record, 0, positions);
  }

  get game(): Game {
    return this.standing.game;
  }

  /** The node's move, if it has one. */
  get move(): Move | undefined {
    return this.standing.move;
  }

  get warnings(): readonly RecordWarning[] {
    return this.standing.warnings;
  }

  /** 0 at the root. */
  get depth(): number {
    return this.standing.depth;
  }

  get parent(): Cursor | undefined {
    const { parent } = this.node;
    return parent && this.along(parent.id);
  }

  get children(): Cursor[] {
    return this.node.children.map(({ id }) => new Cursor(this.record, id, this.positions));
  }

  /** The line that is being followed, from the root through this node to its end. */
  get line(): readonly NodeId[] {
    if (this.knownLine) return this.knownLine;
    const { record, node, via } = this;
    const pathTo = (id: NodeId): NodeId[] => {
      const path = [];
      for (let at = record.stored(id); at; at = record.stored(at.parent)) path.push(at.id);
      return path.reverse();
    };
    let line = pathTo(via);
    // An edit may have removed or moved that part of the line.
    if (!line.includes(node.id)) line = pathTo(node.id);
    for (let id = line.at(-1); (id = record.stored(id)!.children[0]) !== undefined;) line.push(id);
    return (this.knownLine = line);
  }

  /** Goes forward along the line, or back for a negative count, and stops at either end. */
  step(nodes: number): Cursor {
    const { line } = this;
    return this.along(line[Math.max(0, Math.min(this.depth + nodes, line.length - 1))]!);
  }

  /** Jumps to a node, or stays if the record has no such node. */
  to(id: NodeId): Cursor {
    if (this.line.includes(id)) return this.along(id);
    return this.record.stored(id) ? new Cursor(this.record, id, this.positions) : this;
  }

  /** Goes to a move of the line by its number, or to the end if the line is shorter. */
  toMove(number: number): Cursor {
    const { line, record, positions } = this;
    return this.along(line.find((id) => positions.at(record, id).game.moveNumber >= number) ?? line.at(-1)!);
  }

  /** Goes to the start of the next (1) or the previous (-1) variation of the nearest fork behind, if there is one. */
  variation(direction: 1 | -1): Cursor {
    const { record } = this;
    for (let { id } = this.node, fork; (fork = record.stored(record.stored(id)!.parent)); id = fork.id) {
      const { children } = fork;
      if (children.length > 1)
        return this.to(children.at((children.indexOf(id) + direction) % children.length)!);
    }
    return this;
  }

  /** The same place in another version of the record. If the node is gone, its nearest ancestor that is not. */
  in(record: GameRecord): Cursor {
    let { id } = this.node;
    while (!record.stored(id)) id = this.record.stored(id)!.parent!;
    return new Cursor(record, id, this.positions, this.via);
  }

  private get standing(): Standing {
    // A copy, as a cursor in another version may find the node at another depth.
    return (this.#standing ??= { ...this.positions.at(this.record, this.node.id) });
  }

  private along(id: NodeId): Cursor {
    return id === this.node.id ? this : new Cursor(this.record, id, this.positions, this.via, this.knownLine);
  }
}
