import { decodeSgf } from "./decode.js";
import { MAX_NODES, MAX_SGF_BYTES, SgfError } from "./error.js";
import { ReadNode, type SgfNode } from "./node.js";
import { isLetter, Scanner } from "./scanner.js";

const OPEN = 40;
const CLOSE = 41;
const SEMICOLON = 59;

/** "(;", but not a smiley. Cyberoro and the Nihon Ki-in leave the semicolon out, and start with properties. */
const RECORD_START = /\((?:\s*;(?!-)|\s*[A-Z]{1,2}\[[^\]]{0,999}\]\s*(?:;|[A-Z]{1,2}\[))/g;

/** Nodes after a record's end are not text around it: a parenthesis too many has cut them off. */
const STRAY_NODE = /[\s)]*;\s*[A-Z]{1,2}\[/y;

function readProperties(scanner: Scanner): SgfNode["properties"] {
  let properties: SgfNode["properties"] | undefined;
  while (isLetter(scanner.peek())) {
    const name = scanner.name();
    const values = scanner.values(name);
    // Literals for the two usual nodes are much faster, and smaller, than adding to an empty object.
    if (!properties)
      properties = name === "B" ? { B: values } : name === "W" ? { W: values } : { [name]: values };
    else if (!properties[name]) properties[name] = values;
    else for (const value of values) properties[name].push(value);
  }
  return properties ?? {};
}

/** Reads from "(" to its ")" without recursion, adds the record to `parent`, and returns its number of nodes. */
function readRecord(scanner: Scanner, parent: SgfNode, nodesLeft: number): number {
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
    } else {
      throw code < 0 ? new SgfError("unclosed-record", scanner.line) : scanner.unexpected();
    }
    last = code;
  } while (forks.length);
  return nodes;
}

export function readCollection(text: string, maxNodes: number): SgfNode[] {
  const scanner = new Scanner(text);
  const collection: SgfNode = { properties: {}, children: [] };
  let nodesLeft = maxNodes;
  for (;;) {
    RECORD_START.lastIndex = scanner.at;
    const start = RECORD_START.exec(text);
    if (!start) break;
    scanner.skipTo(start.index);
    nodesLeft -= readRecord(scanner, collection, nodesLeft);
    STRAY_NODE.lastIndex = scanner.at;
    if (STRAY_NODE.test(text)) throw new SgfError("unexpected-character", scanner.line, ")");
  }
  if (!collection.children.length) throw new SgfError("no-record", 1);
  return collection.children;
}

/**
 * Reads the records of an SGF file, ignoring any text around them. Give it the file's bytes where you have them,
 * so that it can find the charset. The result has at least one root.
 * @throws SgfError
 */
export function readSgf(file: string | Uint8Array | ArrayBuffer): SgfNode[] {
  const text = typeof file === "string" ? file : decodeSgf(file);
  if (text.length > MAX_SGF_BYTES) throw new SgfError("too-large", 1);
  return readCollection(text, MAX_NODES);
}
