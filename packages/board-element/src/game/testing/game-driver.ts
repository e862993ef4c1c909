import { ContextProvider } from "@lit/context";
import { soundContext } from "../../context/contexts.js";
import { engineContext } from "../../context/engine-context.js";
import type { GoGame } from "../go-game.js";
import { FakeEngine } from "./fake-engine.js";
import { eventsOf, type StagedMatch, type StagedGame } from "./staged-game.js";

// Tests may replace the timers, and waiting must go on.
const realTimeout = setTimeout;

export async function until<Found>(find: () => Found): Promise<Found> {
  for (const deadline = performance.now() + 50_000; performance.now() < deadline;) {
    const found = find();
    if (found) return found;
    await new Promise((wake) => realTimeout(wake, 5));
  }
  throw new Error(`Waited in vain for ${find}`);
}

const plain = (node: Node | null) => node?.textContent.replace(/\s+/g, " ").trim() ?? "";

/** Someone at a `<go-game>`, on a page that provides an engine and sounds. */
export class GameDriver<Game extends GoGame = GoGame> {
  readonly engine = new FakeEngine();
  readonly sounds: string[] = [];
  readonly events: CustomEvent[] = [];
  readonly page = document.body.appendChild(document.createElement("main"));
  readonly game: Game;

  constructor(properties: Partial<Game>, tag = "go-game") {
    new ContextProvider(this.page, { context: engineContext, initialValue: this.engine.source });
    new ContextProvider(this.page, {
      context: soundContext,
      initialValue: { play: (name) => this.sounds.push(name) },
    });
    for (const type of ["move", "change", "end", "error", "settled", "rematch"]) {
      this.page.addEventListener(`go-${type}`, (event) => this.events.push(event as CustomEvent));
    }
    this.game = this.page.appendChild(
      Object.assign(document.createElement(tag) as Game, { lang: "en" }, properties),
    );
  }

  /** A real local game that has got as far as the stage. */
  static async at(stage: StagedMatch) {
    return new GameDriver({
      saved: { version: 1, events: eventsOf(stage), computer: stage.computer },
    }).seated();
  }

  static async staged(stage: StagedMatch, properties = {}) {
    return new GameDriver<StagedGame>({ stage: { ...stage }, ...properties }, "staged-game").seated();
  }

  async seated() {
    await until(() => this.cell("A1"));
    return this;
  }

  find(selector: string) {
    return this.game.shadowRoot?.querySelector<HTMLElement>(selector);
  }

  text(selector = ".status") {
    return plain(this.find(selector));
  }

  says(words: string, selector = ".status") {
    return until(() => this.text(selector).includes(words)).catch(() => {
      throw new Error(`"${words}" is not in "${this.text(selector)}"`);
    });
  }

  hears(words: string) {
    return this.says(words, "[aria-live]");
  }

  detailsOf(type: string) {
    return this.events.filter((event) => event.type === type).map(({ detail }) => detail);
  }

  button(name: string) {
    return [...this.game.shadowRoot.querySelectorAll("button")].find(
      (each) => each.checkVisibility() && (each.getAttribute("aria-label") ?? plain(each)) === name,
    );
  }

  /** What stands beside the board follows a move a moment later. */
  async caughtUp() {
    await until(() => !this.game["presenter"]["sideWaits"] && !this.game.isUpdatePending);
  }

  async press(name: string) {
    await this.caughtUp();
    const button = await until(() => this.button(name));
    button.focus();
    button.click();
    await this.game.updateComplete;
  }

  cell(start: string) {
    return this.find("go-board")?.shadowRoot?.querySelector<HTMLElement>(
      `[role=gridcell][aria-label^="${start}"]`,
    );
  }

  async shows(start: string) {
    await until(() => this.cell(start));
    await this.caughtUp();
  }

  notices(words: string) {
    return until(() =>
      plain(this.find("go-board").shadowRoot.querySelector("[part=notice]")).includes(words),
    );
  }

  async choose(...points: string[]) {
    for (const point of points) {
      for (const key of [...point, "Enter"]) {
        this.cell("A1,").dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, composed: true }));
      }
      await this.game.updateComplete;
      await this.find("go-board").updateComplete;
    }
  }
}

export function clearPage() {
  for (const page of document.querySelectorAll("main")) page.remove();
}
