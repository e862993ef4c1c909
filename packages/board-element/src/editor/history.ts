import {
  applyEdits,
  type Cursor,
  type EditRefusal,
  type NodeId,
  type RecordEdit,
} from "@hinoki-go/rules/record";

/** The way to a neighboring version of the record. */
interface HistoryEntry {
  edits: readonly RecordEdit[];
  /** Where the cursor stands in that version, and where in this one. */
  there: NodeId;
  here: NodeId;
  version: object;
}

/** What an editor asks of its history. A study brings its own, as others edit the same record. */
export interface Editing extends Omit<EditHistory, "apply"> {
  /** `explained` is a refusal whose reason the visitor has been told. */
  apply(...edit: Parameters<EditHistory["apply"]>): EditRefusal | "explained" | undefined;
}

/** A cursor in a record that is being edited, with all that can be undone and redone. */
export class EditHistory {
  /** The same again when undo or redo comes back to a version. */
  version = {};
  /** Changes when nodes are added, moved or removed. */
  shape = {};
  /** The version that has been saved. */
  private saved = this.version;
  private readonly stacks = { undo: [] as HistoryEntry[], redo: [] as HistoryEntry[] };
  private typingIn: string | undefined;

  constructor(public cursor: Cursor) {}

  get unsaved(): boolean {
    return this.version !== this.saved;
  }

  markSaved(): void {
    this.saved = this.version;
  }

  can(way: "undo" | "redo"): boolean {
    return this.stacks[way].length > 0;
  }

  go(to: Cursor): void {
    this.cursor = to;
    this.typingIn = undefined;
  }

  /** Edits in a row that are typed into one `field` are undone together. */
  apply(edits: readonly RecordEdit[], to?: NodeId, field?: string): EditRefusal | undefined {
    const { cursor, version, stacks } = this;
    const undo = this.make(edits, to);
    if (typeof undo === "string") return undo;
    if (!field || field !== this.typingIn)
      stacks.undo.push({ edits: undo, there: cursor.node.id, here: this.cursor.node.id, version });
    stacks.redo = [];
    this.version = {};
    this.typingIn = field;
    return undefined;
  }

  /** Gives the edits that were made, if there was a step to take. */
  travel(way: "undo" | "redo"): readonly RecordEdit[] | undefined {
    const entry = this.stacks[way].pop();
    if (!entry) return undefined;
    const { here, there } = entry;
    const edits = this.make(entry.edits, there) as RecordEdit[];
    this.stacks[way === "undo" ? "redo" : "undo"].push({
      edits,
      there: here,
      here: there,
      version: this.version,
    });
    this.version = entry.version;
    this.typingIn = undefined;
    return entry.edits;
  }

  private make(edits: readonly RecordEdit[], to?: NodeId): RecordEdit[] | EditRefusal {
    const { record, undo, refusal } = applyEdits(this.cursor.record, edits);
    if (refusal) return refusal;
    const cursor = this.cursor.in(record);
    this.cursor = to === undefined ? cursor : cursor.to(to);
    if (edits.some(({ type }) => type !== "set")) this.shape = {};
    return undo;
  }
}
