import type { LitElement, ReactiveController } from "lit";

const LISTS = ".moves, .lines";
const TARGETS = '.moves [aria-current="true"], .lines > :last-child';

/** Keeps the current move or the newest line of chat in sight, without ever scrolling the page around it. */
export class Scroller implements ReactiveController {
  private target: HTMLElement | null = null;
  private observer: ResizeObserver | undefined;

  constructor(private readonly host: LitElement) {}

  hostUpdated(): void {
    const target = this.host.renderRoot.querySelector<HTMLElement>(TARGETS);
    if (target === this.target) return;
    this.hostDisconnected();
    this.target = target;
    const list = target?.closest(LISTS);
    if (!target || !list) return;
    if (list.matches(".moves:focus-within")) target.focus({ preventScroll: true });
    // It also reports once at the start, after layout, so showing a move never has to wait for a measurement.
    this.observer = new ResizeObserver(() => {
      const [inner, outer] = [target.getBoundingClientRect(), list.getBoundingClientRect()];
      list.scrollBy(
        (inner.left + inner.right - outer.left - outer.right) / 2,
        (inner.top + inner.bottom - outer.top - outer.bottom) / 2,
      );
    });
    this.observer.observe(list);
  }

  hostDisconnected(): void {
    this.observer?.disconnect();
    this.target = null;
  }
}
