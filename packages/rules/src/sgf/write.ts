import type { SgfNode } from "./node.js";

/** In a value of two parts, every colon but the one between them is escaped. */
function escapeValue(name: string, value: string): string {
  const escaped = value.replace(/[\\\]]/g, "\\$&");
  if (name !== "LB" && name !== "FG" && name !== "AP") return escaped;
  const divider = name === "AP" ? escaped.lastIndexOf(":") : escaped.indexOf(":");
  return escaped.replace(/:/g, (colon, at: number) => (at === divider ? colon : "\\:"));
}

function writeProperties(properties: SgfNode["properties"]): string {
  let text = "";
  for (const [name, values] of Object.entries(properties)) {
    if (!/^[A-Z][A-Z\d]*$/.test(name)) throw new RangeError(`"${name}" is not the name of an SGF property.`);
    if (values.length) text += `${name}[${values.map((value) => escapeValue(name, value)).join("][")}]`;
  }
  return text;
}

const LINE_LENGTH = 72;

/** Everything after the root's own properties. It keeps a stack, as variations can be nested to any depth. */
function writeDescendants(root: SgfNode): string {
  const lines: string[] = [];
  let line = "";
  const pending: (SgfNode | "(" | ")")[] = [];
  const schedule = ({ children }: SgfNode): void => {
    if (children.length === 1) pending.push(children[0]!);
    else for (let index = children.length - 1; index >= 0; index--) pending.push(")", children[index]!, "(");
  };
  schedule(root);
  for (let next = pending.pop(); next; next = pending.pop()) {
    if (line && (next === "(" || (next !== ")" && line.length >= LINE_LENGTH))) {
      lines.push(line);
      line = "";
    }
    if (typeof next === "string") line += next;
    else {
      line += `;${writeProperties(next.properties)}`;
      schedule(next);
    }
  }
  return [...lines, line].join("\n");
}

function writeRecord(root: SgfNode): string {
  const rest = writeDescendants(root);
  const needsCharset =
    root.properties.CA?.length || /[\x80-\uffff]/.test(writeProperties(root.properties) + rest);
  const properties = needsCharset ? { ...root.properties, CA: ["UTF-8"] } : root.properties;
  return `(;${writeProperties(properties)}${rest && "\n"}${rest})\n`;
}

/**
 * The text of an SGF file, to be saved as UTF-8. Every property is kept, except that CA says UTF-8.
 * @throws RangeError if a property's name is not made of capitals.
 */
export function writeSgf(records: SgfNode | readonly SgfNode[]): string {
  return [records].flat().map(writeRecord).join("");
}
