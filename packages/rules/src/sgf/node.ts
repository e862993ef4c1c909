/** A node of a record. The first child continues the main line; further children start variations. */
export interface SgfNode {
  /**
   * Values by property name, without SGF's escapes: `{ B: ["pd"], C: ["A good start."] }`. Nodes may share a list,
   * so replace one instead of changing it.
   */
  properties: Record<string, readonly string[]>;
  children: SgfNode[];
}

/** A node that knows where it was read. The line is private, so that equal records still compare as equal. */
export class ReadNode implements SgfNode {
  readonly #line: number;

  constructor(
    public properties: Record<string, readonly string[]>,
    public children: SgfNode[],
    line: number,
  ) {
    this.#line = line;
  }

  /** The line of the file where the node starts, or 1 for a node that was not read from one. */
  static lineOf(node: SgfNode): number {
    return #line in node ? node.#line : ((node as { line?: number }).line ?? 1);
  }
}

/** How far down the main line to look for what belongs to the whole game, but is not always in the root. */
export const OPENING_NODES = 32;

export function findInOpening(start: SgfNode, test: (node: SgfNode) => unknown): SgfNode | undefined {
  let node: SgfNode | undefined = start;
  for (let left = OPENING_NODES; node && left > 0; left--, node = node.children[0])
    if (test(node)) return node;
  return undefined;
}

/** A point, number or word without what mail and web pages have wrapped its line with. */
export function unwrap(value = ""): string {
  return value.replace(/ ?=?[\r\n][\s>]*|[\xad\u200b-\u200f\u2060]/g, "").trim();
}

/** The first value of a property of the whole game, on one line. An empty value counts as none. */
export function gameValue(root: SgfNode, name: string): string | undefined {
  const valueIn = (node?: SgfNode): string | undefined => node?.properties[name]?.find(unwrap);
  const value = valueIn(findInOpening(root, valueIn));
  // In a text, a line break stands for a space.
  return (
    value && unwrap(/SZ|KM|HA|RU|RE|DT/.test(name) ? value : value.replace(/\s+/g, " ")).replace(/\s+/g, " ")
  );
}

/** Whether that program wrote the record. */
export function isFrom(program: "Hinoki" | "foxwq", root: SgfNode): boolean {
  return !!root.properties.AP?.some((name) => unwrap(name).includes(program));
}
