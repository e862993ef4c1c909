import type { ChatLine } from "@hinoki-go/rules/match";
import { store, type Storage } from "./storage.js";

/** This many of the longest lines stay below the 128 KiB that a hosted value may have. */
const KEPT_LINES = 80;

/** The latest lines of one conversation, stored under one key. */
export class ChatLog {
  lines: ChatLine[] = [];

  constructor(
    private readonly storage: Storage,
    private readonly key: string,
  ) {}

  async load(): Promise<void> {
    this.lines = (await this.storage.get<ChatLine[]>(this.key)) ?? [];
  }

  add(line: ChatLine): Promise<void> {
    return this.replace([...this.lines, line].slice(-KEPT_LINES));
  }

  /** Drops a player's lines, and says whether there were any. */
  async forget(player: string): Promise<boolean> {
    const others = this.lines.filter(({ from }) => from.id !== player);
    if (others.length === this.lines.length) return false;
    await this.replace(others);
    return true;
  }

  /** Puts a player's new name on their lines, and says whether any had another. */
  async rename({ id, name }: ChatLine["from"]): Promise<boolean> {
    if (!this.lines.some(({ from }) => from.id === id && from.name !== name)) return false;
    await this.replace(
      this.lines.map((line) => (line.from.id === id ? { ...line, from: { id, name } } : line)),
    );
    return true;
  }

  private replace(lines: ChatLine[]): Promise<void> {
    this.lines = lines;
    return store(this.storage, { [this.key]: lines });
  }
}
