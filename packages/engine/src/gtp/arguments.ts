import { type Color, formatPoint, isPoint, parsePoint, type Point, type Size } from "@hinoki-go/rules";
import { describe } from "../api/options.js";

/** Reads the arguments of one command from left to right. */
export class Arguments {
  private taken = 0;

  constructor(private readonly words: string[]) {}

  get hasMore(): boolean {
    return this.taken < this.words.length;
  }

  nextIs(pattern: RegExp): boolean {
    return this.hasMore && pattern.test(this.words[this.taken]);
  }

  word(what: string): string {
    return this.take(what, (word) => word);
  }

  choice<Choice extends string>(choices: Choice[]): Choice {
    return this.take(`one of ${choices.join(", ")}`, (word) =>
      choices.find((choice) => choice === word.toLowerCase()),
    );
  }

  wholeNumber(): number {
    return this.take("a whole number", (word) => (/^\d{1,10}$/.test(word) ? Number(word) : undefined));
  }

  number(): number {
    const isNumber = (word: string): boolean =>
      /^[+-]?[\d.]+(e[+-]?\d+)?$/i.test(word) && isFinite(Number(word));
    return this.take("a number", (word) => (isNumber(word) ? Number(word) : undefined));
  }

  /** Seconds, as milliseconds. */
  duration(): number {
    const seconds = this.number();
    if (seconds < 0) throw new Error("syntax error: a time cannot be negative");
    return seconds * 1000;
  }

  /** "19", or the columns and then the rows: "9 13" or "9:13". */
  size(): Size {
    const [width, height] = this.take("a whole number", (word) =>
      /^\d{1,10}(:\d{1,10})?$/.test(word) ? word.split(":").map(Number) : undefined,
    );
    return { width, height: height ?? (this.hasMore ? this.wholeNumber() : width) };
  }

  /** All that is left, as one text. */
  rest(what: string): string {
    const words = [this.word(what), ...this.words.slice(this.taken)];
    this.taken = this.words.length;
    return words.join(" ");
  }

  color(): Color {
    return this.take("a color", (word) => {
      const name = word.toLowerCase();
      return (["black", "white"] as const).find((color) => name === color || name === color[0]);
    });
  }

  point(size: Size): Point | "pass" {
    return this.take(`a point of the ${size.width}x${size.height} board`, (word) => {
      if (!isPoint(word, size)) return /^pass$/i.test(word) ? "pass" : undefined;
      const { x, y } = parsePoint(word, size);
      return formatPoint(x, y, size);
    });
  }

  private take<Value>(what: string, read: (word: string) => Value | undefined): Value {
    if (!this.hasMore) throw new Error(`syntax error: expected ${what}`);
    const word = this.words[this.taken++];
    const value = read(word);
    if (value === undefined) throw new Error(`syntax error: expected ${what}, not ${describe(word)}`);
    return value;
  }
}
