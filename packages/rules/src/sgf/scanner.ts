import { SgfError } from "./error.js";

const LINE_FEED = 10;
const RETURN = 13;
export const SEMICOLON = 59;
const OPEN_VALUE = 91;
const BACKSLASH = 92;
const CLOSE_VALUE = 93;

/** What may follow a value: another value, a property, a node or a variation. */
const AFTER_VALUE = /[\s>\u200b]*([[;()]|\\[rn]|[A-Z][A-Za-z\d]*\s*\[|$)/y;

/**
 * What counts as space outside values: odd and invisible spaces from web pages, a mail's quote marks and soft line
 * breaks, a forum's HTML, and Fox's line breaks, which are spelled out as "\r\n".
 */
const DEBRIS = /[^\S\r\n]|[>\xad\u200b-\u200f\u2060]|=$|\\[rnt]|<br ?\/?>|&(nbsp|gt);/imy;

// Most of a file is moves. All moves on one point share a list of values, which saves a quarter of the memory.
const pointLists = /* @__PURE__ */ new Array<readonly string[]>(32 * 32);

export function isLetter(code: number): boolean {
  return (code | 32) >= 97 && (code | 32) <= 122;
}

/** Reads the names and values of SGF text, and counts lines on the way. */
export class Scanner {
  private spellsLineBreaks = false;

  constructor(
    readonly text: string,
    public at = 0,
    public line = 1,
    /** The marks that begin each line of a record that was quoted in a mail. */
    public quoteMarks?: RegExp,
  ) {}

  /** Skips space, and gives the code of the next character without taking it: -1 at the end. */
  peek(): number {
    const code = this.text.charCodeAt(this.at);
    // Small enough to be inlined, for what nearly always comes: a capital, "[" or ";".
    return (code > 64 && code <= OPEN_VALUE) || code === SEMICOLON ? code : this.skipSpace();
  }

  skipTo(end: number): void {
    while (this.at < end) this.countLine(this.at++);
  }

  unexpected(): SgfError {
    const [character] = this.text.slice(this.at);
    return new SgfError(character ? "unexpected-character" : "unclosed-record", this.line, character);
  }

  /** Before FF[4], names could be spelled out, and only their capitals count: `CoPyright` is CP. */
  name(): string {
    const { text, at: start, line } = this;
    if (text.charCodeAt(start + 1) === OPEN_VALUE && text.charCodeAt(start) < 97) return text[this.at++]!;
    let hasLowerCase = false;
    for (; this.at < text.length; this.at++) {
      const code = text.charCodeAt(this.at);
      if (!isLetter(code) && (code < 48 || code > 57)) break;
      hasLowerCase ||= code >= 97;
    }
    const name = text.slice(start, this.at);
    // A line that was wrapped between the two letters of a name.
    if (name.length === 1 && text.charCodeAt(this.at) !== OPEN_VALUE) {
      if (isLetter(this.peek())) return name + text[this.at++];
      [this.at, this.line] = [start + 1, line];
    }
    return hasLowerCase ? (/[A-Z].*/.exec(name)?.[0].replace(/[a-z]/g, "") ?? name.toUpperCase()) : name;
  }

  /** Reads a property's values. `values` are those that it has already, if it stands twice in its node. */
  values(name: string, values?: readonly string[]): readonly string[] {
    const { line } = this;
    if (this.peek() !== OPEN_VALUE) throw new SgfError("missing-value", line, name);
    do {
      const next = this.point() ?? [this.value(name)];
      if (!values) values = next;
      else if (Object.isFrozen(values)) values = [...values, ...next];
      else (values as string[]).push(...next);
    } while (this.peek() === OPEN_VALUE);
    return values;
  }

  private skipSpace(): number {
    for (const { text } = this; this.at < text.length;) {
      const code = text.charCodeAt(this.at);
      if (code <= 32) {
        this.countLine(this.at++);
        continue;
      }
      DEBRIS.lastIndex = this.at;
      if (code === SEMICOLON || isLetter(code) || !DEBRIS.test(text)) return code;
      this.spellsLineBreaks ||= code === BACKSLASH;
      this.at = DEBRIS.lastIndex;
    }
    return -1;
  }

  /** Takes a value of two small letters, if that is what comes next. */
  private point(): readonly string[] | undefined {
    const { text, at } = this;
    const x = text.charCodeAt(at + 1) - 97;
    const y = text.charCodeAt(at + 2) - 97;
    if (!(x >= 0 && x < 26 && y >= 0 && y < 26) || text.charCodeAt(at + 3) !== CLOSE_VALUE) return undefined;
    this.at += 4;
    return (pointLists[x * 32 + y] ??= Object.freeze([text.slice(at + 1, at + 3)]));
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
        const written = text.slice(start, at);
        const value = this.quoteMarks ? written.replace(this.quoteMarks, "$1") : written;
        return hasEscapes ? this.unescape(value) : value;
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

  private countLine(at: number): void {
    const code = this.text.charCodeAt(at);
    if (code === LINE_FEED || (code === RETURN && this.text.charCodeAt(at + 1) !== LINE_FEED)) this.line++;
  }

  /** A backslash takes the next character literally; before a line break, both vanish. */
  private unescape(value: string): string {
    return value.replace(/\\(?:\r\n?|\n\r?|([^]))/g, (_, next = "") =>
      this.spellsLineBreaks && /[rn]/.test(next) ? (next === "n" ? "\n" : "") : next,
    );
  }
}
