// What a story's `play` does in place of a visitor.

/** The first match in the story's element, once there is one and it is ready. */
export async function find(
  canvas: HTMLElement,
  selector: string,
  isReady: (found: HTMLElement) => unknown = () => true,
): Promise<HTMLElement> {
  for (;;) {
    const element = [...canvas.querySelectorAll("*")].find(({ shadowRoot }) => shadowRoot);
    const found = element?.shadowRoot?.querySelector<HTMLElement>(selector);
    if (found && isReady(found)) return found;
    await new Promise(requestAnimationFrame);
  }
}

export async function press(canvas: HTMLElement, selector: string): Promise<void> {
  (await find(canvas, selector)).click();
}

/** Chooses a point on the board inside the story's element. */
export async function choose(canvas: HTMLElement, point: string): Promise<void> {
  const board = await find(canvas, "go-board", (found) => "interactive" in found && found.interactive);
  board.dispatchEvent(new CustomEvent("go-move", { detail: { point } }));
}
