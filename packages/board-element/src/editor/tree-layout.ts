import type { NodeId, RecordNode } from "@hinoki-go/rules/record";

/** A node's place in the drawn tree. Its column is its depth. */
export interface TreePlace {
  id: NodeId;
  row: number;
  parent: TreePlace | undefined;
  /** Among its parent's children, of which there are `siblings`. */
  index: number;
  siblings: number;
  moveNumber: number;
}

export interface TreeLayout {
  /** Each from top to bottom. */
  columns: TreePlace[][];
  rows: number;
}

/**
 * A variation keeps to one row: the highest that is free for its whole length. Later forks are placed first, so that
 * no two lines cross.
 */
export function layOutTree(root: RecordNode): TreeLayout {
  const columns: TreePlace[][] = [];
  const firstFreeRow: number[] = [];
  let rows = 0;
  const pending: [start: RecordNode, depth: number, index: number, siblings: number, parent?: TreePlace][] = [
    [root, 0, 0, 1],
  ];
  for (let next; (next = pending.pop());) {
    const [start, depth] = next;
    let [, , index, siblings, parent] = next;
    const line: RecordNode[] = [];
    let row = 0;
    for (let node: RecordNode | undefined = start; node; node = node.children[0])
      row = Math.max(row, firstFreeRow[depth + line.push(node) - 1] ?? 0);
    // The line from the fork runs down the column before.
    if (depth) firstFreeRow[depth - 1] = Math.max(firstFreeRow[depth - 1]!, row);
    rows = Math.max(rows, row + 1);
    let column = depth;
    for (const { id, properties, children } of line) {
      const moveNumber = (parent?.moveNumber ?? 0) + (properties.B ? 1 : 0) + (properties.W ? 1 : 0);
      parent = { id, row, parent, index, siblings, moveNumber };
      (columns[column] ??= []).push(parent);
      firstFreeRow[column++] = row + 1;
      index = 0;
      siblings = children.length;
      for (let at = siblings; --at > 0;) pending.push([children[at]!, column, at, siblings, parent]);
    }
  }
  return { columns, rows };
}
