import "@hinoki-go/board-element/go-board";
import { Position } from "@hinoki-go/rules";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { Happening } from "../../api/games.js";
import { startText } from "../../language/en/start.js";
import { session } from "../account/session.js";
import { BOOK, CURVE, icon } from "../icon.js";
import { translate } from "../language.js";
import { Page } from "../page.js";
import type { featuredGame } from "./featured-game.js";
import { followHappening } from "./happening.js";
import { startStyles } from "./start-styles.js";

const PICTURE = Position.fromDiagram(`
  . . . . . . . . .
  . . . O X . . . .
  . . O . O X X . .
  . . . O X . . . .
  . . O X X . X . .
  . . O O X . O X .
  . . O X . X . . .
  . . . O X . . . .
  . . . . . . . . .`);

const WAYS = [
  ["daily", "/puzzles/daily", "M5 5h14v15H5zM5 10h14M9 3v4M15 3v4M12 15h.01"],
  ["learn", "/learn", BOOK],
  ["together", "/play/together", "M3 9a5 5 0 1 0 10 0A5 5 0 1 0 3 9M11 15a5 5 0 1 0 10 0 5 5 0 1 0-10 0"],
  ["review", "/review", CURVE],
] as const;

@customElement("start-page")
export default class StartPage extends Page {
  static override styles = startStyles;

  @state() private now: Happening | undefined;
  @state() private featuredGame: typeof featuredGame | undefined;

  constructor() {
    super();
    followHappening(this, (now) => {
      this.now = now;
      if (!now?.game) return;
      import("./featured-game.js").then(
        ({ featuredGame }) => (this.featuredGame = featuredGame),
        () => undefined,
      );
    });
  }

  protected get pageTitle(): string {
    return translate(startText).title;
  }

  protected override render(): TemplateResult {
    const text = translate(startText);
    const game = this.now?.game;
    return html`<div class="hero">
        <div>
          <h1>${text.headline}</h1>
          <p class="lead">${text.lead}</p>
          <div class="row">
            <a class="button primary" href="/play">${text.computer}</a>
            <a class="button" href="/lobby">${text.online}</a>
          </div>
          <p class="here">${this.whoIsHere()}</p>
          <p class="muted">${text.newcomer} <a href="/learn/1">${text.firstLesson}</a></p>
        </div>
        ${
          (game && this.featuredGame?.(game)) ??
          html`<div class="picture" role="img" aria-label=${text.picture}>
            <go-board inert coordinates="false" .position=${PICTURE}></go-board>
          </div>`
        }
      </div>
      <h2 class="visually-hidden">${text.more}</h2>
      <div class="ways">
        ${WAYS.map(
          ([name, href, path]) =>
            html`<a class="card" href=${href}>
              <h3>${icon(path)} ${text[name][0]}</h3>
              <span class="muted">${text[name][1]}</span>
            </a>`,
        )}
      </div>`;
  }

  private whoIsHere(): TemplateResult | typeof nothing {
    const { count = 0, strongest = [] } = this.now?.people ?? {};
    const others = strongest.filter(({ id }) => id !== session.player?.id);
    if (others.length === 0) return nothing;
    const names = others.map(({ name }, index) => html`${index > 0 ? ", " : ""}<bdi>${name}</bdi>`);
    return html`<a href="/lobby">${translate(startText).here(count)}</a>
      <span class="muted">${names}${count > strongest.length ? " …" : ""}</span>`;
  }
}
