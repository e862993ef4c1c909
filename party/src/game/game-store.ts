import { evolve, foldMatch, type MatchEvent } from "@hinoki-go/rules/match";
import type * as Party from "partykit/server";
import { Alarm } from "../room/alarm.js";
import { store } from "../room/storage.js";
import { wakeAt } from "./schedule.js";
import type { GameRoomState, GameDetails } from "./game-details.js";

const EVENTS = "events:";

/**
 * A game's state, and its storage: the key `table` for the details, and one key `events:NNNNNN` for each command,
 * numbered by the events before it. With every write goes an alarm for whatever the new state leaves to do.
 */
export class GameStore {
  state?: GameRoomState;
  private readonly alarm: Alarm;

  constructor(private readonly storage: Party.Storage) {
    this.alarm = new Alarm(storage);
  }

  async load(): Promise<void> {
    const details = await this.storage.get<GameDetails>("table");
    if (!details) return;
    const batches = await this.storage.list<MatchEvent[]>({ prefix: EVENTS });
    const events = [...batches.values()].flat();
    this.state = { details, events, match: events.length > 0 ? foldMatch(events) : undefined };
    await this.alarm.load();
  }

  /** Stores new details, further events, or both. `announce` runs in the same instant as the state changes. */
  async write(
    change: { details?: GameDetails; events?: MatchEvent[] },
    announce?: (state: GameRoomState) => void,
  ): Promise<void> {
    const { details = this.state?.details, events = [] } = change;
    if (!details) throw new Error("A game's room needs its details first.");
    const { events: before = [], match: previous } = this.state ?? {};
    const match = previous || events.length === 0 ? events.reduce(evolve, previous!) : foldMatch(events);
    const state = { details, events: [...before, ...events], match };
    const entries = {
      ...(change.details && { table: details }),
      ...(events.length > 0 && { [EVENTS + String(before.length).padStart(6, "0")]: events }),
    };
    // With no `await` between them, the two are one transaction.
    await Promise.all([store(this.storage, entries), this.setAlarmFor(state)]);
    this.state = state;
    announce?.(state);
  }

  /** Sets the alarm anew after it rang. */
  async rearm(): Promise<void> {
    this.alarm.rang();
    if (this.state) await this.setAlarmFor(this.state);
  }

  async erase(): Promise<void> {
    this.state = undefined;
    await this.alarm.clear();
    await this.storage.deleteAll();
  }

  private setAlarmFor(state: GameRoomState): Promise<void> {
    const now = Date.now();
    return this.alarm.ringBy(wakeAt(state, now), now);
  }
}
