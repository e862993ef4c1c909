import type { LitElement, ReactiveController } from "lit";

const LISTS = ".moves, .lines";

/** From the end, where the current move mostly is, as a search through a long game takes a millisecond. */
function targetIn(list: Element): HTMLElement | null {
  const last = list.lastElementChild;
  if (list.matches(".lines")) return last as HTMLElement | null;
  const current = '[aria-current="true"]';
  return last?.querySelector<HTMLElement>(current) ?? list.querySelector(current);
}

/** Keeps the current move or the newest line of chat in sight, without ever scrolling the page around it. */
export class ListScroller implements ReactiveController {
  private target: HTMLElement | null = null;
  private observer: ResizeObserver | undefined;

  constructor(private readonly host: LitElement) {}

  hostUpdated(): void {
    const list = this.host.renderRoot.querySelector(LISTS);
    const target = list && targetIn(list);
    if (target === this.target) return;
    this.hostDisconnected();
    this.target = target;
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
