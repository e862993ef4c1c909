import type { Move } from "@hinoki-go/rules";
import type { NodeId, RecordEdit } from "@hinoki-go/rules/record";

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

/** The detail of `go-navigate`. */
export interface GoNavigateDetail {
  /** How many moves have been played there. */
  move: number;
  node: NodeId;
}

/** The detail of `go-change`. */
export interface GoChangeDetail {
  /** `open` is a file, pasted text or an empty board that the visitor has put in the record's place. */
  cause: "edit" | "undo" | "redo" | "open";
  edits: readonly RecordEdit[];
}

// The events bubble, so they are typed on every element.
declare global {
  interface HTMLElementEventMap {
    "go-move": CustomEvent<Move>;
    "go-navigate": CustomEvent<GoNavigateDetail>;
    "go-error": CustomEvent<GoErrorDetail>;
  }
}
