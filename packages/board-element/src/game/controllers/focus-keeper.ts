import type { LitElement, ReactiveController } from "lit";

/** Searching only these spares a walk through the list of moves. */
const PLACES_OF_QUESTIONS = ".controls, .stack";

/**
 * Buttons come and go with the state of the match. When the one in focus goes, the focus moves to the status
 * instead of falling back to the page; an open question takes it, and gives it back afterwards.
 */
export class FocusKeeper implements ReactiveController {
  private focused: Element | null | undefined;
  private asked: HTMLElement | null = null;
  private beforeQuestion: Element | null | undefined;

  constructor(private readonly host: LitElement) {}

  hostUpdate(): void {
    this.focused = this.host.shadowRoot?.activeElement;
  }

  hostUpdated(): void {
    const root = this.host.renderRoot;
    const asked =
      root.querySelector(PLACES_OF_QUESTIONS)?.querySelector<HTMLElement>("[data-takes-focus]") ?? null;
    if (asked && asked !== this.asked) {
      this.beforeQuestion = this.focused;
      asked.focus();
    } else if (this.focused && !this.focused.isConnected) {
      const earlier = this.asked && this.beforeQuestion?.isConnected && this.beforeQuestion;
      ((earlier || root.querySelector(".status")) as HTMLElement | null)?.focus({ preventScroll: true });
    }
    this.asked = asked;
  }
}
