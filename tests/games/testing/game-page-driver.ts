import type { Page } from "playwright-core";
import { cell } from "../../support/browser.js";

/** What a person sees and does at the `<go-game>` of a page. */
export class GamePageDriver {
  constructor(readonly page: Page) {}

  get status() {
    return this.page.locator("go-game [part=status]");
  }

  /** Waits until the status says this. */
  says(text: string | RegExp) {
    return this.status.getByText(text).first().waitFor();
  }

  button(name: string) {
    return this.page.locator("go-game").getByRole("button", { name, exact: true });
  }

  press(name: string) {
    return this.button(name).click();
  }

  /** Waits until the board has a cell whose name begins so, such as "D4, black". */
  shows(name: string) {
    return cell(this.page, name).waitFor();
  }

  async play(point: string) {
    if (point === "pass") return this.press("Pass");
    await cell(this.page, point).click();
  }

  async stones(color: string) {
    const cells = this.page.locator(`[role=gridcell][aria-label*=", ${color}"]`);
    const names = await cells.evaluateAll((all) => all.map((each) => each.getAttribute("aria-label")));
    return names.map((name) => name.split(",")[0]).sort();
  }

  moveCount() {
    return this.page.locator("go-game [part=moves] [role=listitem]").count();
  }
}

/**
 * Black walls off four columns and White five. White's stone at B5 is dead, so White wins by 16.5;
 * if it were alive, Black's side would be nobody's and White would win by more.
 */
export const WALLS = [
  ...[1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap((row) => [`D${row}`, `E${row}`]),
  ...["pass", "B5", "C5", "H5", "B4", "H4", "B6", "H6"],
];
