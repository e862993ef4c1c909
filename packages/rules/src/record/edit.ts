import { SgfError } from "../sgf/error.js";
import { firstStep } from "../sgf/replay.js";
import { GameRecord, type NodeId, type NodePage, type RecordNode, type StoredNode } from "./record.js";

export interface NewNode {
  readonly id: NodeId;
  readonly parent: NodeId;
  readonly properties: RecordNode["properties"];
}

/** A change to a record, as plain data. Without an `index`, or past the end, a child or a new property comes last. */
export type RecordEdit =
  /** Parents come before their children, and `index` is for the first node. A node that is there stays as it is. */
  | { readonly type: "add"; readonly nodes: readonly NewNode[]; readonly index?: number }
  /** No `values` remove the property. */
  | {
      readonly type: "set";
      readonly id: NodeId;
      readonly name: string;
      readonly values: readonly string[];
      readonly index?: number;
    }
  /** These two take the node with all that follows it. */
  | { readonly type: "move"; readonly id: NodeId; readonly parent: NodeId; readonly index?: number }
  | { readonly type: "remove"; readonly id: NodeId };

/**
 * Why an edit cannot be made: it names a node that is gone, moves or removes the root, moves a branch into itself,
 * has a name that SGF cannot hold, or leaves something other than a game of Go on a board of up to 25×25.
 */
export type EditRefusal = "no-such-node" | "root" | "into-itself" | "bad-property" | "unreadable";

export type EditOutcome =
  | { readonly record: GameRecord; readonly undo: RecordEdit[]; readonly refusal?: undefined }
  | { readonly record?: undefined; readonly undo?: undefined; readonly refusal: EditRefusal };

const PROPERTY_NAME = /^[A-Z][A-Z\d]*$/;

/** The next version of a record while it is being written. Each change gives its undo, or a refusal. */
class Draft {
  readonly record: GameRecord;
  /** The nodes of `base` that were written to. For a removed one, its parent stands. */
  readonly changed: NodeId[] = [];
  private readonly pages: NodePage[];

  constructor(private readonly base: GameRecord) {
    this.pages = [...base.pages];
    this.record = new GameRecord(this.pages, base.lineage);
  }

  apply(edit: RecordEdit): RecordEdit[] | EditRefusal {
    if (edit.type === "add") return this.add(edit.nodes, edit.index);
    const node = this.record.stored(edit.id);
    if (!node) return "no-such-node";
    if (edit.type === "set") return this.set(node, edit.name, edit.values, edit.index);
    if (node.parent === undefined) return "root";
    return edit.type === "move" ? this.move(node, edit.parent, edit.index) : this.remove(node);
  }

  private add(nodes: readonly NewNode[], index?: number): RecordEdit[] | EditRefusal {
    const undo: RecordEdit[] = [];
    // The new nodes from the top of their branch to the last one. No other version has them, so they change in place.
    const branch: StoredNode[] = [];
    for (const node of nodes) {
      const { id, parent, properties } = node;
      if (this.record.stored(id)) continue;
      if (!this.record.stored(parent)) return "no-such-node";
      for (const name in properties) if (!PROPERTY_NAME.test(name)) return "bad-property";
      while (branch.length && branch.at(-1)!.id !== parent) branch.pop();
      if (branch.length) branch.at(-1)!.children.push(id);
      else {
        this.attach(id, parent, node === nodes[0] ? index : undefined);
        undo.push({ type: "remove", id });
      }
      branch.push({ id, parent, properties, children: [] });
      this.write(id, branch.at(-1));
    }
    return undo.reverse();
  }

  private set(
    node: StoredNode,
    name: string,
    values: readonly string[],
    index?: number,
  ): RecordEdit[] | EditRefusal {
    if (!PROPERTY_NAME.test(name)) return "bad-property";
    const { id } = node;
    const entries = Object.entries(node.properties);
    const at = entries.findIndex(([each]) => each === name);
    const [old] = at < 0 ? [] : entries.splice(at, 1);
    if (values.length) entries.splice(old ? at : (index ?? Infinity), 0, [name, values]);
    this.write(id, { ...node, properties: Object.fromEntries(entries) });
    return [{ type: "set", id, name, values: old?.[1] ?? [], ...(old && !values.length && { index: at }) }];
  }

  private move(node: StoredNode, parent: NodeId, index?: number): RecordEdit[] | EditRefusal {
    const { id } = node;
    let above = this.record.stored(parent);
    if (!above) return "no-such-node";
    for (; above; above = this.record.stored(above.parent)) if (above === node) return "into-itself";
    const undo = { type: "move", id, parent: node.parent!, index: this.detach(node) } as const;
    this.attach(id, parent, index);
    this.write(id, { ...node, parent });
    return [undo];
  }

  private remove(top: StoredNode): RecordEdit[] {
    const index = this.detach(top);
    const nodes: NewNode[] = [];
    for (let pending = [top.id], id; (id = pending.pop()) !== undefined;) {
      const { parent, properties, children } = this.record.stored(id)!;
      nodes.push({ id, parent: parent!, properties });
      this.write(id, undefined);
      for (let at = children.length; at--;) pending.push(children[at]!);
    }
    return [{ type: "add", nodes, index }];
  }

  private attach(id: NodeId, to: NodeId, index = Infinity): void {
    const parent = this.record.stored(to)!;
    this.write(to, { ...parent, children: parent.children.toSpliced(index, 0, id) });
  }

  /** Gives the index that the node had. */
  private detach({ id, parent: from }: StoredNode): number {
    const parent = this.record.stored(from)!;
    const index = parent.children.indexOf(id);
    this.write(parent.id, { ...parent, children: parent.children.toSpliced(index, 1) });
    return index;
  }

  private write(id: NodeId, node: StoredNode | undefined): void {
    const { pages, base } = this;
    const { lines, slots } = base.lineage;
    const slot = base.slot(id) ?? slots.set(id, lines.length + slots.size).get(id)!;
    if (node && base.stored(id)) this.changed.push(id);
    const at = slot >> 8;
    if (pages[at] === base.pages[at]) pages[at] = base.pages[at]?.slice() ?? [];
    pages[at]![slot & 255] = node;
  }
}

/** Makes all of the edits, in order, or none. Applying `undo` to the new record gives the old one back. */
export function applyEdits(base: GameRecord, edits: readonly RecordEdit[]): EditOutcome {
  const draft = new Draft(base);
  const undos: RecordEdit[][] = [];
  for (const edit of edits) {
    const undo = draft.apply(edit);
    if (typeof undo === "string") return { refusal: undo };
    undos.push(undo);
  }
  const record = new GameRecord(draft.record.pages, base.lineage, { from: base.pages, ids: draft.changed });
  try {
    firstStep(record.root);
  } catch (error) {
    if (error instanceof SgfError) return { refusal: "unreadable" };
    throw error;
  }
  return { record, undo: undos.reverse().flat() };
}
