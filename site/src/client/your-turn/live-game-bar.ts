import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { liveGameText } from "../../language/en/your-turn.js";
import { translate } from "../language.js";
import { SiteElement } from "../site-element.js";
import { watch } from "../watch.js";
import { riskOfLeaving } from "./live-game-text.js";
import { openGames } from "./open-games.js";

/** On every other page, leads back to the player's live game. The browser's Back button leaves it unasked. */
@customElement("live-game-bar")
export class LiveGameBar extends SiteElement {
  static override styles = css`
    live-game-bar {
      position: sticky;
      top: 0;
      z-index: 4;
    }
  `;

  /** The page that is showing. */
  @property() path = "/";

  constructor() {
    super();
    watch(this, openGames);
  }

  protected override render(): TemplateResult | typeof nothing {
    const text = translate(liveGameText);
    const game = openGames.all.find(({ live, status }) => live && status === "running");
    // The featured game may turn out to be the player's own.
    if (!game || [`/game/${game.id}`, "/game/featured"].includes(this.path)) return nothing;
    return html`<section class="row notice-bar" aria-label=${text.running}>
      <p role="alert"><b>${text.running}.</b> ${riskOfLeaving(game.terms.time)}</p>
      <a class="button" href="/game/${game.id}">${text.back}</a>
    </section>`;
  }
}
