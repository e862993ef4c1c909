import type * as Party from "partykit/server";

/** A room's one alarm. Moving it costs a write of its own, so it only moves earlier. */
export class Alarm {
  private at = Infinity;

  constructor(private readonly storage: Party.Storage) {}

  async load(): Promise<void> {
    this.at = (await this.storage.getAlarm()) ?? Infinity;
  }

  async ringBy(at: number, now: number): Promise<void> {
    if (at >= this.at && this.at >= now) return;
    this.at = at;
    await this.storage.setAlarm(at);
  }

  /** One that rang too soon has to be set again. */
  rang(): void {
    this.at = Infinity;
  }

  async clear(): Promise<void> {
    this.at = Infinity;
    await this.storage.deleteAlarm();
  }
}
