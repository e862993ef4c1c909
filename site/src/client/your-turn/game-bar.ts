import { timing, type TimeControl } from "@hinoki-go/rules/match";
import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { liveGameText } from "../../language/en/your-turn.js";
import { translate } from "../language.js";
import { setCall } from "../shell/title.js";
import { SiteElement } from "../site-element.js";
import { displayName } from "../standing/player-name.js";
import { watch } from "../watch.js";
import { barOf, type Bar } from "./attention.js";
import { openGames, search } from "./open-games.js";

/** What being away from a live game costs. */
export function riskOfLeaving(time: TimeControl): string {
  return translate(liveGameText)[timing(time).clock ? "clock" : "noClock"];
}

/** On every other page, leads to the player's live game or its set-up, or shows that a search goes on. */
@customElement("game-bar")
export class GameBar extends SiteElement {
  static override styles = css`
    game-bar {
      position: sticky;
      top: 0;
      z-index: 4;
      display: block;

      /* Both are one height, so that a board below does not move when the search succeeds. */
      .row.notice-bar:is(.seeking, .found) {
        flex-wrap: nowrap;
        height: 3.25rem;
        padding-block: 0;
        line-height: 1.2;

        p {
          min-width: 0;
          overflow: hidden;
          text-overflow: ellipsis;
          white-space: nowrap;
        }
        :is(a, button) {
          flex: none;
        }
      }
      &:has(.seeking) {
        position: static;

        .row.notice-bar {
          background: var(--go-sunken);
          color: inherit;
        }
      }
    }
  `;

  /** The page that is showing. */
  @property() path = "/";

  constructor() {
    super();
    watch(this, openGames, search);
    const shareHeight = (): void =>
      this.parentElement?.style.setProperty("--bar-height", `${this.offsetHeight}px`);
    new ResizeObserver(shareHeight).observe(this);
  }

  private get bar(): Bar | undefined {
    return barOf(openGames.get().games, search.get(), this.path);
  }

  protected override updated(): void {
    setCall("found", this.bar?.kind === "found" ? translate(liveGameText).found : undefined);
    const current = search.get();
    if (current && "found" in current && this.path === `/game/${current.found}`) search.set(undefined);
  }

  protected override render(): TemplateResult | typeof nothing {
    const text = translate(liveGameText);
    const { bar } = this;
    if (!bar) return nothing;
    if ("stop" in bar) {
      return html`<section class="row notice-bar seeking" aria-label=${text[bar.kind]}>
        <p role="status">${text[bar.kind]}</p>
        <button @click=${bar.stop}>${bar.kind === "posted" ? text.withdraw : text.stop}</button>
      </section>`;
    }
    const { id, terms, opponent } = bar.game;
    const [title, more, way] = {
      running: [text.running, riskOfLeaving(terms.time), text.back],
      found: [text.found, "", text.toSetUp],
      "live-set-up": [text.settingUp(displayName(opponent.name)), "", text.backToSetUp],
    }[bar.kind];
    return html`<section class="row notice-bar ${bar.kind}" aria-label=${title}>
      <p role="alert"><b>${title}.</b> ${more}</p>
      <a class="button" href="/game/${id}">${way}</a>
    </section>`;
  }
}
