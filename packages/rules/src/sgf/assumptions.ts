import { komiOf } from "./komi.js";
import type { SgfNode } from "./node.js";

/** Something that a file left open, and that the reader has settled. */
export interface Assumption {
  readonly code: "komi" | "unfinished" | "skipped";
  /** The komi that is counted, or the name of a file in an archive that could not be read. */
  readonly detail: string;
}

/** By a root's properties, which a `GameRecord` takes over. */
const ofReaders = /* @__PURE__ */ new WeakMap<object, Assumption[]>();

export function assume({ properties }: SgfNode, code: Assumption["code"], detail = ""): void {
  ofReaders.set(properties, [...(ofReaders.get(properties) ?? []), { code, detail }]);
}

/** What was assumed in reading a record: a komi that it does not name, or an end where its file breaks off. */
export function assumptionsOf(root: SgfNode): Assumption[] {
  const { komi, isAssumed } = komiOf(root);
  const all = ofReaders.get(root.properties) ?? [];
  return isAssumed ? [...all, { code: "komi", detail: `${komi}` }] : [...all];
}
