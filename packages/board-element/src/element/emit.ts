import type { Move } from "@hinoki-go/rules";

/** Fires an event that bubbles out of shadow roots. Returns false if a listener cancelled it. */
export function emit(host: EventTarget, type: string, detail?: unknown, cancelable = false): boolean {
  return host.dispatchEvent(new CustomEvent(type, { detail, cancelable, bubbles: true, composed: true }));
}

/** The detail of `go-error`. */
export interface GoErrorDetail {
  /** A word for programs, such as `unreachable`, `too-large` or `unreadable`. */
  code: string;
  /** What the element shows, in its language. */
  message: string;
  /** The error behind it, if there is one. */
  cause?: unknown;
}

// The events bubble, so they are typed on every element.
declare global {
  interface HTMLElementEventMap {
    "go-move": CustomEvent<Move>;
    "go-error": CustomEvent<GoErrorDetail>;
  }
}
