import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { yourTurnBadgeText } from "../../language/en/your-turn.js";
import { translate } from "../language.js";
import { SiteElement } from "../site-element.js";
import { watch } from "../watch.js";
import { badgeOf } from "./attention.js";
import { openGames, refreshOpenGames } from "./open-games.js";

/** In the header: how many games wait for the player. */
@customElement("your-turn-badge")
export class YourTurnBadge extends SiteElement {
  static override styles = css`
    your-turn-badge {
      @media (width > 1200px) {
        order: 1;
      }
      a {
        display: flex;
        align-items: center;
        justify-content: center;
        gap: 0.45em;
        min-width: 44px;
        min-height: 44px;
        padding-inline: 0.5rem;
        font-weight: 600;
        text-decoration: none;
      }
      b {
        min-width: 1.7em;
        padding-inline: 0.4em;
        border-radius: 1em;
        background: var(--go-accent);
        color: var(--go-on-accent);
        font-size: 0.9rem;
        line-height: 1.7;
        text-align: center;
      }
      @media (max-width: 440px), (1200px < width < 1400px) {
        span {
          position: absolute;
          width: 1px;
          overflow: hidden;
          clip-path: inset(50%);
        }
      }
    }
  `;

  /** The page that is showing. Each new one is a reason to ask again. */
  @property() path = "/";

  constructor() {
    super();
    watch(this, openGames);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("path")) void refreshOpenGames();
  }

  protected override render(): TemplateResult | typeof nothing {
    const badge = badgeOf(openGames.get());
    if (!badge) return nothing;
    return html`<a href=${badge.href}
      ><span>${translate(yourTurnBadgeText)[badge.label]}</span> <b>${badge.count}</b></a
    >`;
  }
}
