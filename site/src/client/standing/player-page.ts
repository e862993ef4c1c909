import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { Profile, Relation } from "../../api/players.js";
import { playerPageText } from "../../language/en/standing.js";
import { relationTo, session, setRelation } from "../account/session.js";
import { currentLanguage, translate } from "../language.js";
import { linkButton, noticeCard } from "../notice-card.js";
import { Page } from "../page.js";
import { Attempt } from "../requests/attempt.js";
import { Loading } from "../requests/loading.js";
import { RequestError } from "../requests/request.js";
import { watch } from "../watch.js";
import { achievementsCard } from "./achievements-card.js";
import { fetchProfile, gamesAndStatistics, overviewStyles } from "./overview.js";
import { standingCard } from "./standing-card.js";
import { statisticsCard } from "./statistics-card.js";

@customElement("player-page")
export default class PlayerPage extends Page {
  static override styles = overviewStyles;

  private readonly profile = new Loading(this, () => fetchProfile(this.params.name));
  private readonly attempt = new Attempt(this);

  constructor() {
    super();
    watch(this, session);
  }

  protected get pageTitle(): string {
    return this.profile.value?.name ?? this.params.name;
  }

  private actions({ id, name }: Profile): TemplateResult {
    const text = translate(playerPageText);
    if (id === session.player?.id) return html`<p class="muted">${text.own}</p>`;
    const current = relationTo(id);
    const toggle = (relation: Relation): TemplateResult =>
      html`<button
        @click=${() => this.attempt.run(() => setRelation(id, current === relation ? "none" : relation))}
      >
        ${text[relation][Number(current === relation)]}
      </button>`;
    const challenge = html`<a class="button primary" href="/lobby?challenge=${encodeURIComponent(name)}"
      >${text.challenge}</a
    >`;
    return html`<div class="row">
      ${current === "block" ? nothing : [challenge, toggle("mute")]} ${toggle("block")}
    </div>`;
  }

  protected override render(): TemplateResult {
    const text = translate(playerPageText);
    const { value: profile, error } = this.profile;
    if (error instanceof RequestError && error.problem === "not-found") {
      return noticeCard(text.nobody, text.nobodyHelp, linkButton("/leaderboard", text.leaderboard));
    }
    if (!profile)
      return html`<h1>${this.params.name}</h1>
        ${this.profile.problem()}`;

    const month = new Date(profile.joinedAt).toLocaleDateString(currentLanguage(), {
      month: "long",
      year: "numeric",
    });
    return html`<div class="stack">
      <div class="page-heading">
        <div>
          <h1>${profile.name}</h1>
          <p class="muted">${text[profile.guest ? "guestSince" : "since"](month)}</p>
        </div>
        ${this.actions(profile)}
      </div>
      ${this.attempt.feedback()} ${standingCard(profile)}
      ${gamesAndStatistics(html`<game-list .player=${profile}></game-list>`, statisticsCard(profile.tallies))}
      ${achievementsCard(profile.achievements, { own: false })}
    </div>`;
  }
}
