import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { mergeProgress } from "../../api/progress.js";
import { myGamesPageText } from "../../language/en/records.js";
import { refreshSession, session } from "../account/session.js";
import { translate } from "../language.js";
import { Page } from "../page.js";
import { Loading } from "../requests/loading.js";
import { achievementsCard } from "../standing/achievements-card.js";
import { fetchProfile, gamesAndStatistics, overviewStyles } from "../standing/overview.js";
import { standingCard } from "../standing/standing-card.js";
import { statisticsCard } from "../standing/statistics-card.js";
import "../study/study-list.js";
import { watch } from "../watch.js";
import "../your-turn/your-turn-list.js";
import { allLocalGames } from "./local-games.js";
import { progress } from "./progress.js";

/** It shows the device's own games and achievements offline too, and makes nobody a guest. */
@customElement("my-games-page")
export default class MyGamesPage extends Page {
  static override styles = overviewStyles;

  private readonly localGames = new Loading(this, allLocalGames);
  private readonly profile = new Loading(this, async () => {
    const player = await refreshSession();
    return player ? fetchProfile(player.name) : null;
  });

  constructor() {
    super();
    watch(this, session, progress, {
      subscribe: () => session.subscribe(() => void this.localGames.load()),
    });
  }

  protected get pageTitle(): string {
    return translate(myGamesPageText).title;
  }

  protected override render(): TemplateResult {
    const text = translate(myGamesPageText);
    const { player } = session;
    const profile = this.profile.value?.id === player?.id ? this.profile.value : undefined;
    const localGames = this.localGames.value;
    const heading = html`<h1>${text.title}</h1>`;
    // Waiting keeps the page from jumping. Without an account there is nothing to wait for.
    if (!localGames || (player && this.profile.value === undefined && !this.profile.error)) return heading;

    const { achievements } = mergeProgress(progress.current, { achievements: profile?.achievements });
    const invitation = html`<div class="row">
      <a class="button primary" href="/play">${text.computer}</a>
      <a class="button" href="/lobby">${text.online}</a>
    </div>`;
    const games = html`<game-list
      .player=${profile ?? undefined}
      .localGames=${localGames}
      .invitation=${invitation}
    ></game-list>`;
    const guestNote = html`<p class="message row">
      ${text.guest} <a class="button" href="/account">${text.secure}</a>
    </p>`;
    return html`${heading}
      <div class="stack">
        ${this.profile.problem()}
        <your-turn-list></your-turn-list>
        ${profile ? standingCard(profile) : nothing}
        ${profile?.guest && profile.tallies.length > 0 ? guestNote : nothing}
        ${gamesAndStatistics(games, statisticsCard(profile?.tallies ?? [], localGames))}
        <study-list></study-list>
        ${achievementsCard(achievements, { own: true })}
      </div>`;
  }
}
