const KEPT_MESSAGES = 4;
/** A message needs a layout, which would otherwise hold up the frame that shows the stone. */
export const SPEECH_DELAY_MS = 30;

/** Speaks to screen readers. Put `${announcer.region}` in the template, outside any conditional part. */
export class Announcer {
  private element: HTMLElement | undefined;

  get region(): HTMLElement {
    if (!this.element) {
      this.element = document.createElement("div");
      this.element.className = "visually-hidden";
      this.element.setAttribute("aria-live", "polite");
    }
    return this.element;
  }

  /** Each message is a new node, so that one in quick succession, or the same one again, is spoken too. */
  say(message: string): void {
    const { region } = this;
    setTimeout(() => {
      region.appendChild(document.createElement("p")).textContent = message;
      if (region.childElementCount > KEPT_MESSAGES) region.firstChild?.remove();
    }, SPEECH_DELAY_MS);
  }
}
