// A study's record as plain data, and whether it keeps the limits.
import { applyEdits, type NewNode } from "../record/edit.js";
import { GameRecord } from "../record/record.js";
import { STUDY_LIMITS } from "./limits.js";

type Properties = NewNode["properties"];

/** A record with its nodes' ids, which SGF would lose. The nodes stand in the order of a file. */
export interface PackedRecord {
  root: Properties;
  nodes: NewNode[];
}

export type SizeRefusal = "too-many-nodes" | "node-too-large" | "study-too-large";

export function packRecord(record: GameRecord): PackedRecord {
  const nodes: NewNode[] = [];
  for (let pending = record.stored(0)!.children.toReversed(), id; (id = pending.pop()) !== undefined;) {
    const { parent, properties, children } = record.stored(id)!;
    nodes.push({ id, parent: parent!, properties });
    for (let at = children.length; at--;) pending.push(children[at]!);
  }
  return { root: record.root.properties, nodes };
}

export function unpackRecord({ root, nodes }: PackedRecord): GameRecord {
  return applyEdits(GameRecord.from({ properties: root, children: [] }), [{ type: "add", nodes }]).record!;
}

/** What the longest two ids, and the names of a node's fields, take in JSON. */
const BYTES_AROUND_PROPERTIES = 66;

/** Versions of a record share their properties, so after an edit only what it wrote is measured. */
const measured = new WeakMap<Properties, number>();

function bytesOf(properties: Properties): number {
  if (!measured.has(properties))
    measured.set(properties, new TextEncoder().encode(JSON.stringify(properties)).length);
  return measured.get(properties)!;
}

/** Which limit of a study the record is past, if any. */
export function sizeRefusal(record: GameRecord): SizeRefusal | undefined {
  const { root, nodes } = packRecord(record);
  if (nodes.length >= STUDY_LIMITS.nodes) return "too-many-nodes";
  const sizes = [bytesOf(root), ...nodes.map(({ properties }) => bytesOf(properties))];
  if (sizes.some((bytes) => bytes > STUDY_LIMITS.nodeBytes)) return "node-too-large";
  const bytes = sizes.reduce((sum, each) => sum + each + BYTES_AROUND_PROPERTIES, 0);
  return bytes > STUDY_LIMITS.bytes ? "study-too-large" : undefined;
}
