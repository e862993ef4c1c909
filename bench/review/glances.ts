// What a KataGo network thinks of a position without search. It is slow, so each verdict is kept in a file.
import { createHash } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Game } from "@hinoki-go/rules";
import { Judge, type Verdict } from "./judge.js";

export class Glances {
  private readonly known: Map<string, Verdict>;
  private readonly file: string;
  private judge: Judge | undefined;
  /** The judge takes one question at a time. */
  private lastAnswer = Promise.resolve<Verdict[]>([]);

  constructor(
    private readonly katago: string,
    private readonly model: string,
    folder: string,
  ) {
    mkdirSync(folder, { recursive: true });
    this.file = join(folder, `${basename(model)}.jsonl`);
    const lines = existsSync(this.file) ? readFileSync(this.file, "utf8").split("\n").slice(0, -1) : [];
    this.known = new Map(lines.map((line) => JSON.parse(line) as [string, Verdict]));
  }

  async at(game: Game): Promise<Verdict> {
    const { start, komi, rules, moves } = game;
    const key = createHash("sha1")
      .update(JSON.stringify([`${start}`, komi, rules, moves]))
      .digest("base64url");
    if (!this.known.has(key)) {
      const config = join(import.meta.dirname, "katago.cfg");
      this.judge ??= new Judge(`${this.katago} analysis -model ${this.model} -config ${config}`, 19, 1);
      const [verdict] = await (this.lastAnswer = this.lastAnswer.then(() => this.judge!.judge(game)));
      this.known.set(key, verdict);
      appendFileSync(this.file, `${JSON.stringify([key, verdict])}\n`);
    }
    return this.known.get(key)!;
  }

  close(): void {
    this.judge?.close();
  }
}
