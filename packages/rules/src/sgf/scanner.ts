import { SgfError } from "./error.js";

const LINE_FEED = 10;
const RETURN = 13;
const OPEN_VALUE = 91;
const BACKSLASH = 92;
const CLOSE_VALUE = 93;

/** What may follow a value: another value, a property, a node or a variation. */
const AFTER_VALUE = /\s*([[;()]|[A-Z][A-Za-z\d]*\s*\[|$)/y;

// Most of a file is points. Sharing their strings saves a seventh of the memory, and the time to collect it.
const shortValues = /* @__PURE__ */ new Array<string>(128 * 128);

export function isLetter(code: number): boolean {
  return (code | 32) >= 97 && (code | 32) <= 122;
}

/** Reads the names and values of SGF text, and counts lines on the way. */
export class Scanner {
  at = 0;
  line = 1;

  constructor(readonly text: string) {}

  /** Skips space, and gives the code of the next character without taking it: -1 at the end. */
  peek(): number {
    for (const { text } = this; this.at < text.length; this.at++) {
      const code = text.charCodeAt(this.at);
      // No-break and ideographic spaces and byte-order marks come from web pages and joined files.
      if (code > 32 && code !== 0xa0 && code !== 0x3000 && code !== 0xfeff) return code;
      this.countLine(this.at);
    }
    return -1;
  }

  skipTo(end: number): void {
    while (this.at < end) this.countLine(this.at++);
  }

  unexpected(): SgfError {
    return new SgfError(
      "unexpected-character",
      this.line,
      String.fromCodePoint(this.text.codePointAt(this.at)!),
    );
  }

  /** Before FF[4], names could be spelled out, and only their capitals count: `CoPyright` is CP. */
  name(): string {
    const { text, at: start } = this;
    let hasLowerCase = false;
    for (; this.at < text.length; this.at++) {
      const code = text.charCodeAt(this.at);
      if (!isLetter(code) && (code < 48 || code > 57)) break;
      hasLowerCase ||= code >= 97;
    }
    const name = text.slice(start, this.at);
    return hasLowerCase ? (/[A-Z].*/.exec(name)?.[0].replace(/[a-z]/g, "") ?? name.toUpperCase()) : name;
  }

  values(name: string): string[] {
    const { line } = this;
    if (this.peek() !== OPEN_VALUE) throw new SgfError("missing-value", line, name);
    const values = [this.value(name)];
    while (this.peek() === OPEN_VALUE) values.push(this.value(name));
    return values;
  }

  private value(name: string): string {
    const { text, line } = this;
    const start = this.at + 1;
    let hasEscapes = false;
    let openBrackets = 0;
    for (let at = start; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code > CLOSE_VALUE) continue;
      if (code === CLOSE_VALUE) {
        if (openBrackets-- > 0 && !this.canEndAt(at)) continue;
        this.at = at + 1;
        return hasEscapes ? unescape(text.slice(start, at)) : this.plain(start, at);
      }
      if (code === OPEN_VALUE) openBrackets++;
      if (code === BACKSLASH) {
        hasEscapes = true;
        at++;
      }
      if (code <= RETURN || code === BACKSLASH) this.countLine(at);
    }
    throw new SgfError("unclosed-value", line, name);
  }

  /** Some programs do not escape the bracket in `PB[North [4k]]`. */
  private canEndAt(at: number): boolean {
    AFTER_VALUE.lastIndex = at + 1;
    return AFTER_VALUE.test(this.text);
  }

  private plain(start: number, end: number): string {
    const { text } = this;
    if (end - start !== 2) return text.slice(start, end);
    const first = text.charCodeAt(start);
    const second = text.charCodeAt(start + 1);
    if ((first | second) > 127) return text.slice(start, end);
    return (shortValues[first * 128 + second] ??= text.slice(start, end));
  }

  private countLine(at: number): void {
    const code = this.text.charCodeAt(at);
    if (code === LINE_FEED || (code === RETURN && this.text.charCodeAt(at + 1) !== LINE_FEED)) this.line++;
  }
}

/** A backslash takes the next character literally; before a line break, both vanish. */
function unescape(value: string): string {
  return value.replace(/\\(?:\r\n?|\n\r?|([^]))/g, "$1");
}
