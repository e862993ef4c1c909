import { calendarDate } from "@hinoki-go/board-element/puzzles";
import type { Watchable } from "../watch.js";

/** Tells when the visitor returns to the tab on another day. Midnight alone never takes a puzzle from them. */
export const newDay: Watchable = {
  subscribe(listener) {
    let seen = calendarDate();
    const look = (): void => {
      if (document.hidden || seen === calendarDate()) return;
      seen = calendarDate();
      listener();
    };
    document.addEventListener("visibilitychange", look);
    return () => document.removeEventListener("visibilitychange", look);
  },
};
