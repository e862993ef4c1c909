import type { ReactiveController, ReactiveElement } from "lit";
import type { AuthorSource, PuzzleListener } from "./author/author-source.js";
import { loadPuzzle } from "./collection.js";
import { calendarDate, dailyPuzzleId } from "./daily.js";
import { judgeOf } from "./judge-of.js";

type PuzzleHost = ReactiveElement & {
  daily: boolean;
  date: string | undefined;
  puzzle: string | undefined;
  src: string | undefined;
  sgf: string | undefined;
};

/** A script may set the properties a moment after it has made the element. */
const PATIENCE_MS = 1000;

/** Follows the element's attributes to a puzzle: an author's record, else an id, else a date, else today. */
export class PuzzleSource implements ReactiveController {
  id: string | undefined;
  date: string | undefined;
  author: AuthorSource | undefined;
  private wanted: string | undefined;

  constructor(
    private readonly host: PuzzleHost,
    private readonly listener: PuzzleListener,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    document.addEventListener("visibilitychange", this.lookAgain);
  }

  hostDisconnected(): void {
    document.removeEventListener("visibilitychange", this.lookAgain);
  }

  hostUpdate(): void {
    const { daily, date, puzzle, src, sgf } = this.host;
    // Frameworks hand a bare attribute to the property as "".
    const isDaily = (daily ?? false) !== false;
    const wanted = sgf || src ? "record" : JSON.stringify([puzzle || "", date || "", isDaily]);
    if (wanted === this.wanted) return;
    this.wanted = wanted;
    this.id = this.date = undefined;
    this.listener.posed(undefined);
    if (sgf || src) return void this.loadAuthor();
    if (puzzle) return void this.load(`${puzzle}`.trim());
    if (date || isDaily) return this.loadDaily(date ? `${date}`.trim() : calendarDate());
    setTimeout(
      () => this.wanted === wanted && this.host.isConnected && this.listener.failed("no-source"),
      PATIENCE_MS,
    );
  }

  /** Midnight never takes a puzzle away from under the player: the next one comes when they return to the tab. */
  private readonly lookAgain = (): void => {
    if (document.hidden || !this.date || this.host.date || this.date === calendarDate()) return;
    this.wanted = undefined;
    this.host.requestUpdate();
  };

  private loadDaily(date: string): void {
    const id = dailyPuzzleId(date);
    if (!id) return this.listener.failed("bad-date");
    this.date = date;
    void this.load(id);
  }

  private async load(id: string): Promise<void> {
    this.id = id;
    try {
      const puzzle = await loadPuzzle(id);
      const judge = puzzle && (await judgeOf(puzzle));
      if (this.id !== id) return;
      if (judge) this.listener.posed(judge);
      else this.listener.failed("no-such-puzzle");
    } catch (cause) {
      if (this.id === id) this.listener.failed("unreachable", cause);
    }
  }

  /** Reading records is code that a shipped puzzle need not load. */
  private async loadAuthor(): Promise<void> {
    try {
      const { AuthorSource } = await import("./author/author-source.js");
      this.author ??= new AuthorSource(this.host, this.listener);
      this.host.requestUpdate();
    } catch (cause) {
      if (this.wanted === "record") this.listener.failed("unreachable", cause);
    }
  }
}
