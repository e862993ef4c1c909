// What a study's room takes and sends.
import * as v from "valibot";
import type { EditRefusal, NewNode, RecordEdit } from "../record/edit.js";
import { FROM_ANY_ROOM, reasonSchema, Refused, TO_ANY_ROOM, type CommonRefusal } from "./common-messages.js";
import { Id, Name, PublicPlayer, WholeNumber } from "./fields.js";
import type { PackedRecord as Packed, SizeRefusal } from "./study-record.js";

const PropertyName = v.pipe(v.string(), v.regex(/^[A-Z][A-Z\d]*$/, "A property's name is in capitals."));
const Values = v.array(v.string());
const Properties = v.record(PropertyName, Values);
const Node: v.GenericSchema<NewNode> = v.object({
  id: WholeNumber,
  parent: WholeNumber,
  properties: Properties,
});
const index = v.optional(WholeNumber);

const Edit: v.GenericSchema<RecordEdit> = v.variant("type", [
  v.object({ type: v.literal("add"), nodes: v.array(Node), index }),
  v.object({ type: v.literal("set"), id: WholeNumber, name: PropertyName, values: Values, index }),
  v.object({ type: v.literal("move"), id: WholeNumber, parent: WholeNumber, index }),
  v.object({ type: v.literal("remove"), id: WholeNumber }),
]);

export const PackedRecord: v.GenericSchema<Packed> = v.object({ root: Properties, nodes: v.array(Node) });
export type PackedRecord = Packed;

/** What the presenter shows: a node, and perhaps a point of the board. */
export const Focus = v.object({
  node: WholeNumber,
  pointer: v.optional(v.pipe(v.string(), v.regex(/^[A-Z]\d\d?$/, 'A point is written like "D4".'))),
});
export type Focus = v.InferOutput<typeof Focus>;

const Member = v.object({ id: Id, name: Name });
export type Member = v.InferOutput<typeof Member>;

const Roles = v.object({
  owner: Member,
  /** Who may edit besides the owner. */
  editors: v.array(Member),
  /** The id of the owner or of an editor, who need not be here. */
  presenter: Id,
});
export type Roles = v.InferOutput<typeof Roles>;

export type StudyRefusal =
  | CommonRefusal
  | EditRefusal
  | SizeRefusal
  | "not-a-player"
  | "not-an-editor"
  | "not-the-owner"
  | "not-presenting"
  | "not-here"
  | "too-many-editors";

export const MessageToStudy = v.variant("type", [
  ...TO_ANY_ROOM,
  /** All of the edits are made, or none. `focus` counts if the sender presents. `tag` comes back in `edited`. */
  v.object({
    type: v.literal("edit"),
    edits: v.pipe(v.array(Edit), v.nonEmpty()),
    focus: v.optional(Focus),
    tag: v.optional(Id),
  }),
  v.object({ type: v.literal("focus"), focus: Focus }),
  /** An editor names themselves, and the owner anyone who may edit. */
  v.object({ type: v.literal("present"), player: Id }),
  /** The owner lets someone who is here edit, or withdraws that. An editor may give up their own right. */
  v.object({ type: v.literal("allow"), player: Id, edit: v.boolean() }),
]);
export type MessageToStudy = v.InferOutput<typeof MessageToStudy>;

export const MessageFromStudy = v.variant("type", [
  ...FROM_ANY_ROOM,
  v.object({ ...Refused.entries, reason: reasonSchema<StudyRefusal>() }),
  /** On every connection: the record after `number` edits. The last two fields need a ticket. */
  v.object({
    type: v.literal("study"),
    number: WholeNumber,
    record: PackedRecord,
    focus: Focus,
    you: v.optional(Id),
    roles: v.optional(Roles),
  }),
  /** Already on disk. If `number` is not one more than yours, reconnect. */
  v.object({
    type: v.literal("edited"),
    number: WholeNumber,
    edits: v.array(Edit),
    focus: Focus,
    tag: v.optional(Id),
  }),
  v.object({ type: v.literal("focus"), focus: Focus }),
  /** These two only with a ticket. `people` are the first hundred, and `count` includes those without a ticket. */
  v.object({ type: v.literal("roles"), roles: Roles }),
  v.object({ type: v.literal("audience"), people: v.array(PublicPlayer), count: WholeNumber }),
]);
export type MessageFromStudy = v.InferOutput<typeof MessageFromStudy>;
