import { LIMITS, type Refused } from "@hinoki-go/rules/protocol";
import { store, type Storage } from "./storage.js";

const PREFIX = "receipts:";
/** All that two tabs can be holding, in commands and in chat. */
const KEPT = 4 * LIMITS.held;

interface Stored {
  at: number;
  refs: string[];
}

type PendingRefusal = Promise<Refused | undefined>;

/** The `ref`s of each player's latest messages that had an effect, so that one sent again has none. */
export class Receipts {
  private readonly running = new Map<string, PendingRefusal>();
  private writing: Promise<unknown> = Promise.resolve();

  constructor(private readonly storage: Storage) {}

  /** Runs `act`, unless it has run for this `ref` or is still running. A refusal is not remembered. */
  once(player: string, ref: string, now: number, act: () => PendingRefusal): PendingRefusal {
    const name = `${player} ${ref}`;
    const answer =
      this.running.get(name) ??
      this.run(PREFIX + player, ref, now, act).finally(() => this.running.delete(name));
    this.running.set(name, answer);
    return answer;
  }

  /** Forgets what no client sends again. A game's room needs no sweep, as it is erased whole. */
  async sweep(now: number): Promise<void> {
    for (const [key, { at }] of await this.storage.list<Stored>({ prefix: PREFIX })) {
      if (now - at > LIMITS.holdMs) await this.storage.delete([key]);
    }
  }

  private async run(key: string, ref: string, at: number, act: () => PendingRefusal): PendingRefusal {
    const refs = async (): Promise<string[]> => (await this.storage.get<Stored>(key))?.refs ?? [];
    if ((await refs()).includes(ref)) return undefined;
    const refusal = await act();
    if (refusal) return refusal;
    // Nothing but storage is awaited since the effect was written, so the runtime commits the two together.
    this.writing = this.writing
      .then(async () => store(this.storage, { [key]: { at, refs: [...(await refs()), ref].slice(-KEPT) } }))
      .catch((error: unknown) => console.error(`A receipt was not stored: ${String(error)}`));
    await this.writing;
    return undefined;
  }
}
