import type { ReactiveController, ReactiveElement } from "lit";
import { EngineAccess } from "../../context/engine-context.js";
import { emit } from "../../element/emit.js";
import type { SavedGame } from "../sources/saved-game.js";
import type { Action, GameSource, GameState, GameFault, SourceHost } from "../sources/source.js";

type OpenSource = (host: SourceHost, saved?: SavedGame) => GameSource | undefined;

export interface SourceOwner {
  /** Loads the code of a source, and gives the function that opens it. */
  load(): Promise<OpenSource>;
  refused: SourceHost["refuse"];
  failed(problem: GameFault, cause?: unknown): void;
}

/** Keeps one source open for as long as the element is on a page, and holds what it last showed. */
export class SourceKeeper implements ReactiveController {
  state: GameState | undefined;
  problem: GameFault | undefined;
  readonly engine: EngineAccess;
  /** The local game as it stands, so that it goes on when the element is moved. */
  private saved: SavedGame | undefined;
  private reported = new WeakSet<SavedGame>();
  private source: GameSource | undefined;
  /** Kept, so that an element that is moved takes the very next move. */
  private opener: OpenSource | undefined;
  private listening: SourceHost | undefined;

  constructor(
    private readonly host: ReactiveElement,
    private readonly owner: SourceOwner,
  ) {
    this.engine = new EngineAccess(host);
    host.addController(this);
  }

  send(action: Action): void {
    this.source?.send(action);
  }

  /** Whether this is a stage of the game that is showing. A page may hand one back late. */
  hasReported(saved: SavedGame | undefined): boolean {
    return !!saved && this.reported.has(saved);
  }

  /** Drops the game that is showing. The next update opens `saved`, or whatever the attributes say. */
  restart(saved?: SavedGame): void {
    this.hostDisconnected();
    this.saved = saved;
    this.reported = new WeakSet();
    this.state = this.problem = this.opener = undefined;
    this.host.requestUpdate();
  }

  hostConnected(): void {
    this.host.requestUpdate();
  }

  hostUpdate(): void {
    if (!this.listening && this.host.isConnected) void this.open();
  }

  hostDisconnected(): void {
    this.source?.close();
    this.source = this.listening = undefined;
  }

  private async open(): Promise<void> {
    const link = (this.listening = this.link());
    try {
      const open = this.opener ?? (await this.owner.load());
      if (link !== this.listening) return;
      this.opener = open;
      const source = open(link, this.saved);
      // A listener of the source's first event may have removed the element.
      if (link === this.listening) this.source = source;
      else source?.close();
    } catch (error) {
      if (link === this.listening) link.fail("not-loaded", error);
    }
  }

  private link(): SourceHost {
    return {
      engine: () => this.engine.get(),
      refuse: (reason, about) => this.owner.refused(reason, about),
      show: (state) => this.show(state),
      fail: (problem, cause) => {
        if (problem !== this.problem) this.owner.failed(problem, cause);
        this.state = undefined;
        this.problem = problem;
        this.host.requestUpdate();
      },
      emit: (type, detail) => {
        if (type === "go-change") this.reported.add((this.saved = detail as SavedGame));
        emit(this.host, type, detail);
      },
    };
  }

  private show(state: GameState): void {
    const before = this.state;
    this.state = state;
    this.problem = undefined;
    this.host.requestUpdate();
    if (before?.match.startedAt !== state.match.startedAt) return;
    // Later, so that a listener finds the source at rest, and has heard of a change before it hears of the end.
    queueMicrotask(() => {
      for (const event of state.events.slice(before.events.length)) {
        if (event.type === "played") emit(this.host, "go-move", { color: event.color, point: event.point });
        if (event.type === "ended") emit(this.host, "go-end", event.result);
      }
    });
  }
}
