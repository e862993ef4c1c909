import { calendarDate } from "@hinoki-go/board-element/puzzles";
import type { ReactiveController, ReactiveControllerHost } from "lit";

const LOOK_EVERY_MS = 20_000;

/** The day that a page shows. It turns with the calendar, also in a tab that is never hidden or has slept. */
export class Today implements ReactiveController {
  date = calendarDate();
  private timer: ReturnType<typeof setInterval> | undefined;
  private leaving: AbortController | undefined;

  /** `dayToShow` may hold on to a day that has ended, until the visitor has been away from the tab. */
  constructor(
    private readonly host: ReactiveControllerHost & EventTarget,
    private readonly dayToShow = (_shown: string, now: Date): string => calendarDate(now),
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    const { signal } = (this.leaving = new AbortController());
    const look = (): boolean => this.turnTo(this.dayToShow(this.date, new Date()));
    this.timer = setInterval(look, LOOK_EVERY_MS);
    document.addEventListener("visibilitychange", () => document.hidden || this.turnTo(calendarDate()), {
      signal,
    });
    // A gesture that was meant for yesterday's page only turns it.
    for (const type of ["pointerdown", "keydown"])
      this.host.addEventListener(type, (event) => look() && event.stopPropagation(), {
        capture: true,
        signal,
      });
  }

  hostDisconnected(): void {
    clearInterval(this.timer);
    this.leaving?.abort();
  }

  private turnTo(date: string): boolean {
    const hasTurned = date !== this.date;
    this.date = date;
    this.host.requestUpdate();
    return hasTurned;
  }
}
