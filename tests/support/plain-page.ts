// Playwright drives only its own builds of Firefox and WebKit, so their journeys ask little of a driver.
import { setTimeout as sleep } from "node:timers/promises";

export interface Driver {
  goto(url: string): Promise<unknown>;
  /** Calls a function in the page. Arguments and result are JSON. */
  evaluate<Args extends unknown[], Result>(call: (...args: Args) => Result, ...args: Args): Promise<Result>;
  clickAt(x: number, y: number): Promise<unknown>;
  /** Takes `name=value`, for the site at this address. */
  setCookie(url: string, cookie: string): Promise<unknown>;
}

/** Runs in the page: the middle of a visible element in any shadow root, or the names of those that did not match. */
function locate(selector: string, pattern: string, scrolls: boolean) {
  const below = (root: ParentNode): Element[] =>
    [...root.querySelectorAll("*")].flatMap((each) => [
      each,
      ...(each.shadowRoot ? below(each.shadowRoot) : []),
    ]);
  const candidates = below(document).filter((each) => each.matches(selector) && each.checkVisibility());
  const names = candidates.map(
    (each) => each.getAttribute("aria-label") ?? each.textContent!.replace(/\s+/g, " ").trim(),
  );
  const found = candidates[names.findIndex((name) => new RegExp(pattern).test(name))];
  if (!found) return { others: names.join(" | ").slice(0, 2000) };
  if (scrolls) found.scrollIntoView({ block: "nearest", behavior: "instant" });
  const { x, y, width, height } = found.getBoundingClientRect();
  return { middle: [Math.round(x + width / 2), Math.round(y + height / 2)] };
}

/** Finds elements by a selector and a pattern for their label or text, and clicks them with the mouse. */
export class PlainPage {
  constructor(private readonly driver: Driver) {}

  async find(selector: string, pattern = "", scrolls = false): Promise<number[]> {
    for (const deadline = Date.now() + 90_000; ; await sleep(200)) {
      const { middle, others } = await this.driver.evaluate(locate, selector, pattern, scrolls);
      if (middle) return middle;
      if (Date.now() > deadline) throw new Error(`No ${selector} matches /${pattern}/. There are: ${others}`);
    }
  }

  /** Waits until the element stands still. */
  async click(selector: string, pattern = ""): Promise<void> {
    for (let before = "", middle; ; before = middle.join(), await sleep(50)) {
      middle = await this.find(selector, pattern, true);
      if (middle.join() === before) return void (await this.driver.clickAt(middle[0], middle[1]));
    }
  }

  press = (name: string) => this.click("button:not(:disabled, [aria-disabled=true])", `^${name}`);
  play = (point: string) => this.click("[aria-readonly=false] [role=gridcell]", `^${point}\\b`);
  shows = (name: string) => this.find("[role=gridcell]", `^${name}`);
}
