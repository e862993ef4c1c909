// How an editor's changes become messages: typing is joined, and what is too long for one is cut.
import { STUDY_LIMITS } from "@hinoki-go/rules/protocol";
import type { RecordEdit } from "@hinoki-go/rules/record";

/** Leaves room for the rest of a message. */
const PART_LENGTH = STUDY_LIMITS.messageLength - 500;

/** Whether `later` sets again every property that `earlier` sets, and neither does anything else. */
export function overwrites(later: readonly RecordEdit[], earlier: readonly RecordEdit[]): boolean {
  const target = (edit: RecordEdit): string | false => edit.type === "set" && `${edit.id} ${edit.name}`;
  const targets = later.map(target);
  return targets.every(Boolean) && earlier.every((edit) => targets.includes(target(edit)));
}

function inRuns<Item>(items: readonly Item[], length: number): Item[][] {
  const runs: Item[][] = [];
  let left = 0;
  for (const item of items) {
    const needed = JSON.stringify(item).length + 1;
    if (needed > left) {
      runs.push([]);
      left = length;
    }
    runs.at(-1)!.push(item);
    left -= needed;
  }
  return runs;
}

/** The same change in parts that each fit a message, as when the removal of a large branch is undone. */
export function inParts(edits: readonly RecordEdit[]): RecordEdit[][] {
  const small = edits.flatMap((edit): RecordEdit[] =>
    edit.type === "add"
      ? inRuns(edit.nodes, PART_LENGTH - 100).map((nodes, at) =>
          at ? { type: "add", nodes } : { ...edit, nodes },
        )
      : [edit],
  );
  return inRuns(small, PART_LENGTH);
}

/** The words that someone has typed into these edits: comments, details of the game, and labels of their own. */
export function typedText(edits: readonly RecordEdit[]): string {
  const properties = edits.flatMap((edit): [string, readonly string[]][] => {
    if (edit.type === "add") return edit.nodes.flatMap((node) => Object.entries(node.properties));
    return edit.type === "set" ? [[edit.name, edit.values]] : [];
  });
  return properties
    .flatMap(([name, values]) => {
      if (name === "LB") return values.map((label) => label.slice(3)).filter((text) => text.length > 2);
      return /^(C|N|G[CN]|P[BWC]|[BW][RT]|EV|R[EO]|DT|AN|SO|US|CP)$/.test(name) ? values : [];
    })
    .join("\n");
}
