import { MAX_DEPTH, SgfError } from "../sgf/error.js";
import { ReadNode, type SgfNode } from "../sgf/node.js";

/**
 * Names a node for as long as it exists, whatever is edited around it. The root is 0, and the nodes of a file count
 * on from there in the order in which they are written, so an id also names a place in a link.
 */
export type NodeId = number;

/** A node of one version of a record. Every SGF function takes it. Compare nodes by `id`, and change them by edits. */
export interface RecordNode extends SgfNode {
  readonly id: NodeId;
  readonly properties: Readonly<SgfNode["properties"]>;
  readonly parent: RecordNode | undefined;
  readonly children: RecordNode[];
}

/** Nodes refer to each other by id, so that a change to one copies none of its ancestors. */
export interface StoredNode {
  readonly id: NodeId;
  readonly parent: NodeId | undefined;
  readonly properties: RecordNode["properties"];
  readonly children: NodeId[];
}

/** Nodes are stored in pages of 256 slots, and an edit copies only the pages that it writes to. */
export type NodePage = (StoredNode | undefined)[];

/** What all versions of a record share. */
interface Lineage {
  /** Where each node of the file starts. Such a node's id is its slot. */
  readonly lines: readonly number[];
  /** The slots of all nodes that any version has added. */
  readonly slots: Map<NodeId, number>;
}

/** An SGF tree whose nodes have ids. It never changes: `applyEdits` gives a new one that shares the rest. */
export class GameRecord {
  readonly root: RecordNode;

  /** @internal */
  constructor(
    /** @internal */ readonly pages: readonly NodePage[],
    /** @internal */ readonly lineage: Lineage,
    /** @internal The version that this was made from, and which of its nodes have changed. */
    readonly edited?: { from: readonly NodePage[]; ids: readonly NodeId[] },
  ) {
    this.root = this.node(0)!;
  }

  /**
   * Takes over the nodes' `properties`, which must not be changed afterwards.
   * @throws SgfError if a line of play has more than 200,000 nodes.
   */
  static from(root: SgfNode): GameRecord {
    const pages: NodePage[] = [];
    const lines: number[] = [];
    const pending: [node: SgfNode, depth: number, parent?: StoredNode, index?: number][] = [[root, 0]];
    for (let next; (next = pending.pop());) {
      const [node, depth, parent, index] = next;
      const id = lines.push(ReadNode.lineOf(node)) - 1;
      if (depth >= MAX_DEPTH) throw new SgfError("too-long", lines[id]!);
      const { properties, children } = node;
      const stored = { id, parent: parent?.id, properties, children: children.map(() => 0) };
      (pages[id >> 8] ??= []).push(stored);
      if (parent) parent.children[index!] = id;
      for (let at = children.length; at--;) pending.push([children[at]!, depth + 1, stored, at]);
    }
    return new GameRecord(pages, { lines, slots: new Map() });
  }

  node(id: NodeId): RecordNode | undefined {
    const stored = this.stored(id);
    return stored && new NodeView(this, stored);
  }

  /** @internal */
  slot(id: NodeId): number | undefined {
    return id >>> 0 === id && id < this.lineage.lines.length ? id : this.lineage.slots.get(id);
  }

  /** @internal */
  stored(id: NodeId | undefined): StoredNode | undefined {
    const slot = id === undefined ? id : this.slot(id);
    return slot === undefined ? slot : this.pages[slot >> 8]?.[slot & 255];
  }
}

/** Looks its neighbors up when they are first asked for. */
class NodeView implements RecordNode {
  readonly id: NodeId;
  readonly properties: RecordNode["properties"];
  #children: RecordNode[] | undefined;

  constructor(
    private readonly record: GameRecord,
    private readonly stored: StoredNode,
  ) {
    this.id = stored.id;
    this.properties = stored.properties;
  }

  get parent(): RecordNode | undefined {
    return this.record.node(this.stored.parent!);
  }

  get children(): RecordNode[] {
    return (this.#children ??= this.stored.children.map((id) => this.record.node(id)!));
  }

  /** For `ReadNode.lineOf`. */
  get line(): number | undefined {
    return this.record.lineage.lines[this.id];
  }
}
