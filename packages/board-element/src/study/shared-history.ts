import {
  applyEdits,
  Cursor,
  type EditRefusal,
  type GameRecord,
  type NodeId,
  type RecordEdit,
} from "@hinoki-go/rules/record";
import type { StudyRefusal } from "@hinoki-go/rules/protocol";
import { commentText } from "../editor/changes.js";
import type { Editing } from "../editor/history.js";
import { typedText } from "../study-client/outgoing-edits.js";
import type { StudyClient } from "../study-client/study-client.js";

/** What the board needs of a `StudyClient`. */
export type Study = Pick<
  StudyClient,
  "record" | "focus" | "you" | "roles" | "mayEdit" | "isPresenting" | "unsaved" | "edit" | "show" | "present"
>;

/** Why something was not done, or is gone. */
export type StudyProblem = StudyRefusal | "changed-since" | "left-behind";

/**
 * - `following`: where the presenter is, and the presenter's own place.
 * - `wandering`: elsewhere. New moves are private, and so is all that is written on them.
 * - `correcting`: elsewhere too, but every edit is everyone's.
 */
export type Whereabouts = "following" | "wandering" | "correcting";

/** One step of the visitor's own, which undo or redo makes by its `edits`. */
interface Step {
  edits: readonly RecordEdit[];
  /** Of a shared step: what the edits would overwrite, had nobody else touched the same nodes. */
  overwrites?: string;
  /** Where the cursor goes with this step, and where it came from. */
  there: NodeId;
  here: NodeId;
}

const isPrivate = (step: Step): boolean => step.overwrites === undefined;

/** Siblings and properties come and go around a step without standing in its way. */
function contentOf(edits: readonly RecordEdit[]): string {
  return JSON.stringify(edits, (key, value: unknown) => (key === "index" ? undefined : value));
}

/** A visitor's place in a study, the moves that they try privately, and the undo of their own edits alone. */
export class SharedHistory implements Editing {
  cursor: Cursor;
  whereabouts: Whereabouts = "following";
  version = {};
  shape = {};
  /** A private step holds the edits that make it, on either stack. */
  private stacks = { undo: [] as Step[], redo: [] as Step[] };
  private base: GameRecord;
  private typingIn: string | undefined;

  constructor(
    private readonly study: Study,
    /** `text` is what the visitor had typed, and would lose. */
    private readonly report: (problem: StudyProblem, text: string) => void,
  ) {
    this.base = study.record!;
    this.cursor = Cursor.open(this.base).to(study.focus.node);
  }

  get unsaved(): boolean {
    return this.study.unsaved;
  }

  /** Whether the visitor has moves on the board that nobody else sees. */
  get hasTried(): boolean {
    return this.stacks.undo.some(isPrivate);
  }

  /** The nearest node on the way to the cursor that everyone has. */
  get sharedNode(): NodeId {
    let { node } = this.cursor;
    while (!this.study.record!.node(node.id)) node = node.parent!;
    return node.id;
  }

  /** Only the room can save a study. */
  markSaved(): void {}

  can(way: "undo" | "redo"): boolean {
    return this.stacks[way].length > 0;
  }

  /** Takes up what the others have done. */
  catchUp(): void {
    const { study, cursor: from, typingIn } = this;
    if (study.record !== this.base) this.rebuild();
    const isCommenting = typingIn === "C";
    if (isCommenting && this.cursor.node.id !== from.node.id) {
      this.typingIn = undefined;
      if (from.record !== this.cursor.record) this.report("no-such-node", commentText(from.node));
    }
    if (this.whereabouts === "correcting" && !study.mayEdit) this.whereabouts = "following";
    if (this.whereabouts !== "following" || study.focus.node === this.cursor.node.id) return;
    // The rest of a sentence must not land on another move.
    if (this.typingIn === "C") this.whereabouts = "wandering";
    else this.cursor = this.cursor.to(study.focus.node);
  }

  stopTyping(): void {
    this.typingIn = undefined;
  }

  go(to: Cursor): void {
    const { study } = this;
    this.cursor = to;
    this.typingIn = undefined;
    if (this.whereabouts !== "following" || to.node.id === study.focus.node) return;
    if (study.isPresenting) study.show(to.node.id);
    else this.whereabouts = "wandering";
  }

  /** Back to the presenter. What was tried is dropped. */
  rejoin(): void {
    const text = typedText(this.triedEdits());
    this.dropTried();
    this.whereabouts = "following";
    this.typingIn = undefined;
    this.catchUp();
    if (text) this.report("left-behind", text);
  }

  /** Presents the visitor's place, with the moves that they have tried. */
  showEveryone(): void {
    const { cursor, whereabouts, stacks } = this;
    const [edits, from] = [this.triedEdits(), this.sharedNode];
    this.dropTried();
    this.whereabouts = "following";
    this.cursor = this.cursor.to(from);
    if (edits.length > 0 && this.apply(edits, cursor.node.id)) {
      Object.assign(this, { cursor, whereabouts, stacks });
      return;
    }
    this.takeOver();
    this.study.show(this.cursor.node.id);
  }

  apply(edits: readonly RecordEdit[], to?: NodeId, field?: string): EditRefusal | "explained" | undefined {
    const from = this.cursor.node.id;
    const { refusal } = applyEdits(this.cursor.record, edits);
    if (refusal) return refusal;
    const back = this.staysPrivate(edits) ? { edits } : this.share(edits, to);
    if (!back) return "explained";
    const { undo } = this.stacks;
    const begun = field && field === this.typingIn ? undo.pop() : undefined;
    const goesOn = begun && !isPrivate(begun) && "overwrites" in back;
    undo.push({ ...back, ...(goesOn && { edits: begun.edits }), there: from, here: to ?? from });
    if (begun && isPrivate(begun) === "overwrites" in back) undo.splice(-1, 0, begun);
    this.stacks.redo = [];
    this.typingIn = field;
    if (!("overwrites" in back) && this.whereabouts === "following") this.whereabouts = "wandering";
    this.rebuild(to);
    return undefined;
  }

  travel(way: "undo" | "redo"): readonly RecordEdit[] | undefined {
    const step = this.stacks[way].pop();
    if (!step) return undefined;
    const { edits, here, there } = step;
    const isOwn = isPrivate(step) || contentOf(applyEdits(this.base, edits).undo ?? []) === step.overwrites;
    if (!isOwn) return void this.report("changed-since", "");
    const back = isPrivate(step) ? { edits } : this.share(edits, there);
    if (!back) return void this.stacks[way].push(step);
    this.stacks[way === "undo" ? "redo" : "undo"].push({ ...back, there: here, here: there });
    this.typingIn = undefined;
    this.rebuild(there);
    return edits;
  }

  private staysPrivate(edits: readonly RecordEdit[]): boolean {
    if (this.whereabouts !== "wandering") return !this.study.mayEdit && !this.typingIn;
    return (
      (!this.study.mayEdit && !this.typingIn) ||
      edits.some((edit) => edit.type === "add" || !this.base.node(edit.id))
    );
  }

  /** Gives the step back, or nothing if the study refuses. Whoever moves on the shared board presents. */
  private share(edits: readonly RecordEdit[], to?: NodeId): Pick<Step, "edits" | "overwrites"> | undefined {
    const { study } = this;
    const { record, undo } = applyEdits(study.record!, edits);
    const leads = this.whereabouts === "following" && to !== undefined && !!record?.node(to);
    if (leads && to !== study.focus.node) this.takeOver();
    const refusal = study.edit(edits, leads ? to : undefined);
    if (refusal) return void this.report(refusal, typedText(edits));
    return { edits: undo!, overwrites: contentOf(applyEdits(record!, undo!).undo!) };
  }

  private takeOver(): void {
    const { study } = this;
    if (study.mayEdit && !study.isPresenting) study.present(study.you!);
  }

  private triedEdits(): RecordEdit[] {
    return this.stacks.undo.filter(isPrivate).flatMap(({ edits }) => edits);
  }

  private dropTried(): void {
    const shared = (steps: Step[]): Step[] => steps.filter((step) => !isPrivate(step));
    this.stacks = { undo: shared(this.stacks.undo), redo: shared(this.stacks.redo) };
    this.rebuild();
  }

  /** Lays the private steps over the study's record, and drops those whose nodes are gone. */
  private rebuild(to?: NodeId): void {
    let record = (this.base = this.study.record!);
    this.stacks.undo = this.stacks.undo.filter((step) => {
      const next = isPrivate(step) ? applyEdits(record, step.edits).record : record;
      if (!next) this.report("no-such-node", typedText(step.edits));
      record = next ?? record;
      return next;
    });
    const cursor = this.cursor.in(record);
    this.cursor = to === undefined ? cursor : cursor.to(to);
    this.version = this.shape = {};
  }
}
