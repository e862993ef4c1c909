import { assume } from "./assumptions.js";
import { MAX_NODES, MAX_SGF_BYTES, SgfError } from "./error.js";
import { ReadNode, type SgfNode } from "./node.js";
import { isLetter, Scanner, SEMICOLON } from "./scanner.js";

const OPEN = 40;
const CLOSE = 41;
const END = -1;

/** A tree takes 25 times the memory of its text, so a large collection keeps only this many nodes as trees. */
const KEPT_NODES = 250_000;
/** Putting a record aside costs as much memory as several nodes, so one of up to this many stays a tree. */
const SMALL_RECORD = 16;

/** "(;", but not a smiley. Cyberoro and the Nihon Ki-in leave the semicolon out, and start with properties. */
const RECORD_START = /\((?:[\s>=\u200b]*;(?!-)|\s*[A-Z]{1,2}\[[^\]]{0,999}\]\s*(?:;|[A-Z]{1,2}\[))/g;

/** Nodes after a record's end are not text around it: a parenthesis too many has cut them off. */
const STRAY_NODE = /[\s)]*;\s*[A-Z]{1,2}\[/y;

function readProperties(scanner: Scanner): SgfNode["properties"] {
  let properties: SgfNode["properties"] | undefined;
  while (isLetter(scanner.peek())) {
    const name = scanner.name();
    const values = scanner.values(name, properties?.[name]);
    // Literals for the two usual nodes are much faster, and smaller, than adding to an empty object.
    if (!properties)
      properties = name === "B" ? { B: values } : name === "W" ? { W: values } : { [name]: values };
    else properties[name] = values;
  }
  return properties ?? {};
}

/** A record that lacks its ")" takes the next one of its file for a variation. */
function holdsRecord({ children }: SgfNode): boolean {
  return children.some(({ properties: { GM, FF, SZ } }) => GM ?? FF ?? SZ);
}

/** The marks to take off each line, if the text before a record ends in a quoted line. */
function quoteMarksAfter(text: string): RegExp | undefined {
  if (!text.includes(">")) return undefined;
  const depth = /^[> \t]*/.exec(text.slice(text.lastIndexOf("\n") + 1))![0].split(">").length - 1;
  return depth ? new RegExp(`([\r\n])(?: {0,9}>){1,${depth}} ?`, "g") : undefined;
}

/** Reads from "(" to its ")", or to the end of an unfinished file, without recursion. */
function readRecord(scanner: Scanner, nodesLeft: number): { root: SgfNode; nodes: number } {
  const parent: SgfNode = { properties: {}, children: [] };
  const forks: SgfNode[] = [];
  let node = parent;
  let nodes = 0;
  let last = CLOSE;
  do {
    const code = scanner.peek();
    if (code === OPEN) {
      forks.push(node);
      scanner.at++;
    } else if (code === CLOSE) {
      node = forks.pop()!;
      scanner.at++;
    } else if (code === SEMICOLON || (last === OPEN && isLetter(code))) {
      // Old programs leave the parentheses off a last variation, which comes out right here too.
      if (++nodes > nodesLeft) throw new SgfError("too-large", 1);
      if (code === SEMICOLON) scanner.at++;
      const { line } = scanner;
      const child = new ReadNode(readProperties(scanner), [], line);
      // Pushing onto an empty array would reserve room for 17 children.
      if (node.children.length) node.children.push(child);
      else node.children = [child];
      node = child;
    } else if (code === END && parent.children[0] && ![...forks.slice(1), node].some(holdsRecord)) {
      assume(parent.children[0], "unfinished");
      break;
    } else {
      throw scanner.unexpected();
    }
    last = code;
  } while (forks.length);
  return { root: parent.children[0]!, nodes };
}

/** Lets go of all below the root, and reads it again from `start` when it is first asked for. */
function putAside(root: SgfNode, start: Scanner): void {
  let children: SgfNode[] | undefined;
  Object.defineProperty(root, "children", {
    get: () => (children ??= readRecord(start, MAX_NODES).root.children),
    set: (value: SgfNode[]) => (children = value),
  });
}

/** `tally` lets the files of an archive share the limits. */
export function readCollection(
  text: string,
  maxNodes = MAX_NODES,
  keptNodes = KEPT_NODES,
  tally = { nodes: 0 },
): SgfNode[] {
  const scanner = new Scanner(text);
  const roots: SgfNode[] = [];
  for (;;) {
    RECORD_START.lastIndex = scanner.at;
    const found = RECORD_START.exec(text);
    if (!found) break;
    const quoteMarks = (scanner.quoteMarks = quoteMarksAfter(text.slice(scanner.at, found.index)));
    scanner.skipTo(found.index);
    const start = new Scanner(text, scanner.at, scanner.line, quoteMarks);
    const { root, nodes } = readRecord(scanner, maxNodes - tally.nodes);
    if (tally.nodes > keptNodes && nodes > SMALL_RECORD) putAside(root, start);
    roots.push(root);
    tally.nodes += nodes;
    STRAY_NODE.lastIndex = scanner.at;
    if (STRAY_NODE.test(text)) throw new SgfError("unexpected-character", scanner.line, ")");
  }
  if (!roots.length) throw new SgfError("no-record", 1);
  return roots;
}

/**
 * `readSgf` for text alone, so that a bundle can leave the charsets out.
 * @throws SgfError
 */
export function readSgfText(text: string): SgfNode[] {
  if (text.length > MAX_SGF_BYTES) throw new SgfError("too-large", 1);
  return readCollection(text);
}
