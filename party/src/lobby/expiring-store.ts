import { store, type Storage } from "../room/storage.js";

/** The most keys that one call to the storage may name. */
const BATCH = 128;

/** Stored values that expire, each under `prefix` and its key. All of them are also in memory. */
export class ExpiringStore<Value extends { expires: number }> {
  private readonly values = new Map<string, Value>();

  constructor(
    private readonly storage: Storage,
    private readonly prefix: string,
  ) {}

  get size(): number {
    return this.values.size;
  }

  async load(): Promise<void> {
    for (const [key, value] of await this.storage.list<Value>({ prefix: this.prefix })) {
      this.values.set(key.slice(this.prefix.length), value);
    }
  }

  get(key: string, now: number): Value | undefined {
    const value = this.values.get(key);
    return value && now < value.expires ? value : undefined;
  }

  keysWhere(matches: (value: Value) => boolean): string[] {
    return [...this.values].filter(([, value]) => matches(value)).map(([key]) => key);
  }

  valuesWhere(matches: (value: Value) => boolean): Value[] {
    return [...this.values.values()].filter(matches);
  }

  put(key: string, value: Value): Promise<void> {
    this.values.set(key, value);
    return store(this.storage, { [this.prefix + key]: value });
  }

  async remove(keys: string[]): Promise<void> {
    const stored = keys.filter((key) => this.values.delete(key)).map((key) => this.prefix + key);
    for (let at = 0; at < stored.length; at += BATCH) await this.storage.delete(stored.slice(at, at + BATCH));
  }

  sweep(now: number): Promise<void> {
    return this.remove(this.keysWhere(({ expires }) => now >= expires));
  }
}
