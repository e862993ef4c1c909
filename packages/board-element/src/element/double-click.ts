const CONTROLS = "a, button, input, label, select, summary, [role=gridcell]";
/** Two taps this close, in time and in CSS pixels, are one gesture. */
const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_REACH = 24;

function controlOf(event: Event): Element | undefined {
  return (event.composedPath() as Element[]).find((target) => target.matches?.(CONTROLS));
}

/**
 * Makes one gesture one act for every control inside `root`. The second half of a double click or a double tap
 * does nothing, whether it meets the same control or one that has just appeared there. Nor does a held Enter key,
 * or a press on a control that changed its words meanwhile. A control that is meant to be pressed again and
 * again, such as an arrow, says so with the attribute `data-repeats`.
 */
export function ignoreDoubleClicks(root: EventTarget): void {
  let pressed: { control: Element | undefined; words: unknown } | undefined;
  let clicked: Element | undefined;
  let releases: PointerEvent[] = [];

  /** Browsers count a mouse's clicks by the user's own setting. Not all count taps, and some count distant ones. */
  function isRepeat(click: MouseEvent): boolean {
    const [last, before] = releases;
    if (last?.pointerType !== "touch") return click.detail > 1;
    return (
      !!before &&
      click.timeStamp - before.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(last.clientX - before.clientX, last.clientY - before.clientY) < DOUBLE_TAP_REACH
    );
  }

  function listen<Type extends keyof HTMLElementEventMap>(
    type: Type,
    ignores: (event: HTMLElementEventMap[Type], control: Element | undefined) => unknown,
  ): void {
    const listener = (event: Event): void => {
      const control = controlOf(event);
      if (!ignores(event as HTMLElementEventMap[Type], control) || !control) return;
      event.preventDefault();
      event.stopPropagation();
    };
    root.addEventListener(type, listener, true);
  }

  listen("pointerdown", (_, control) => void (pressed = { control, words: control?.textContent }));
  listen("pointerup", (event) => void (releases = [event, ...releases.slice(0, 1)]));
  // A list opens before there is a click.
  listen("mousedown", (event, control) => control?.matches("select") && isRepeat(event));
  listen(
    "keydown",
    ({ key, repeat }, control) => key === "Enter" && repeat && !control?.matches("[data-repeats]"),
  );
  listen("click", (event, control) => {
    const hasChanged = pressed?.control === control && pressed?.words !== control?.textContent;
    const mayRepeat = control === clicked && control?.matches("[data-repeats]");
    // A click without `detail` comes from a key, a program or assistive technology.
    const isIgnored = event.detail && (hasChanged || (isRepeat(event) && !mayRepeat));
    pressed = undefined;
    if (!isIgnored) clicked = control;
    return isIgnored;
  });
}
