import type { Color } from "@hinoki-go/rules";
import { decide, evolve, foldMatch, type Command } from "@hinoki-go/rules/match";
import { SAVED_VERSION, type SavedGame } from "./saved-game.js";
import type { Action, GameSource, GameState, SourceHost } from "./source.js";

/** Two people at one device: the match runs in the browser, and the engine only proposes the dead stones. */
export class LocalSource implements GameSource {
  protected state: GameState;
  protected isClosed = false;
  private job = new AbortController();

  constructor(
    protected readonly host: SourceHost,
    { events, computer }: SavedGame,
  ) {
    const seats = (["black", "white"] as const).filter((color) => color !== computer?.color);
    this.state = { match: foldMatch(events), events, seats, computer };
  }

  open(): this {
    this.host.show(this.state);
    this.startJob();
    return this;
  }

  send(action: Action): void {
    if (action.type === "retry") this.startJob();
    else if (action.type !== "chat" && action.type !== "rematch") {
      this.run({ ...action, color: action.color ?? this.actor(action) });
    }
  }

  close(): void {
    this.isClosed = true;
    this.job.abort();
  }

  /** Whose action this is, when it does not say. */
  protected actor(action: Action): Color {
    const { game } = this.state.match;
    return action.type === "undo" ? (game.lastMove?.color ?? game.toPlay) : game.toPlay;
  }

  /** What the device has to do in the present state. Any change of the match aborts it. */
  protected async work(signal: AbortSignal): Promise<void> {
    const { marking, game } = this.state.match;
    if (!marking || marking.fallback) return;
    const dead = await this.host
      .engine()
      .then((engine) => engine.deadStones(game, { signal }))
      .catch((error: unknown) => {
        // Two people can mark without help; the computer cannot check a marking without its opinion.
        if (this.state.computer) throw error;
        return [];
      });
    if (!signal.aborted) this.run({ type: "stand-in", dead });
  }

  protected now(): number {
    return Date.now();
  }

  protected show(change: Partial<GameState>): void {
    this.state = { ...this.state, ...change };
    this.host.show(this.state);
  }

  protected run(command: Command): void {
    const { events, refusal } = decide(this.state.match, command, this.now());
    if (refusal) return this.host.refuse(refusal);
    if (events.length === 0) return;
    const all = [...this.state.events, ...events];
    const resting = this.state.computer && { ...this.state.computer };
    delete resting?.progress;
    this.show({ match: events.reduce(evolve, this.state.match), events: all, computer: resting });
    this.startJob();
    this.report();
  }

  protected report(): void {
    const { events, computer, stoppedAt } = this.state;
    const saved: SavedGame = { version: SAVED_VERSION, events: [...events], computer };
    this.host.emit("go-change", stoppedAt ? { ...saved, stoppedAt } : saved);
  }

  protected startJob(): void {
    this.job.abort();
    const { signal } = (this.job = new AbortController());
    if (this.state.engineFailed) this.show({ engineFailed: false });
    // A job may change the match at once, and the page must hear of the changes in their order.
    Promise.resolve()
      .then(() => (signal.aborted ? undefined : this.work(signal)))
      .catch(() => {
        if (!signal.aborted) this.show({ engineFailed: true });
      });
  }
}
