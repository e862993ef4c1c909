import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { Account } from "../../api/players.js";
import { accountText } from "../../language/en/account.js";
import { translate } from "../language.js";
import { Page } from "../page.js";
import { syncProgress } from "../records/progress-sync.js";
import { Attempt } from "../requests/attempt.js";
import { api } from "../requests/request.js";
import { playerPath } from "../standing/player-name.js";
import { watch } from "../watch.js";
import "../your-turn/push-switch.js";
import "./credential-cards.js";
import "./data-card.js";
import "./relations-card.js";
import { adoptAccount, refreshSession, session } from "./session.js";
import "./strength-card.js";

async function logOut(): Promise<void> {
  await syncProgress();
  await api.session.$delete();
  adoptAccount(null);
}

const styles = css`
  account-page {
    max-width: 60rem;

    h1 {
      outline: none;
    }
    .cards {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(min(100%, 21rem), 1fr));
      gap: 1rem;
      > :not(.card) {
        display: grid;
      }
      /* The tall card stands beside two short ones. */
      password-card {
        grid-row: span 2;
      }
    }
    .card.stack {
      gap: 0.75rem;
    }
    .field label {
      font-weight: 600;
    }
    .joined {
      display: flex;
      gap: 0.5rem;

      :is(input, select) {
        flex: 1;
        width: 0;
      }
    }
    ul {
      display: grid;
      gap: 0.4rem;
    }
    li {
      display: flex;
      align-items: center;
      gap: 0.75rem;

      a {
        min-width: 44px;
        padding-block: 10px;
        overflow-wrap: anywhere;
      }
      button {
        flex: none;
        margin-inline-start: auto;
      }
    }
  }
`;

@customElement("account-page")
export default class AccountPage extends Page {
  static override styles = styles;

  private readonly attempt = new Attempt(this);
  private wasLoggedIn?: boolean;

  constructor() {
    super();
    watch(this, session);
    void refreshSession();
  }

  protected get pageTitle(): string {
    return translate(accountText).title;
  }

  /** Logging in or out takes away the form that had the focus. */
  protected override updated(): void {
    const loggedIn = session.player?.guest === false;
    if (this.wasLoggedIn === !loggedIn) this.querySelector("h1")?.focus();
    this.wasLoggedIn = loggedIn;
  }

  private cards(player: Account | undefined): unknown[] {
    const text = translate(accountText);
    if (player?.banned) return [html`<data-card></data-card>`];
    const notifications = html`<section class="card stack">
      <h2>${text.notifications}</h2>
      <push-switch></push-switch>
    </section>`;
    return [
      player?.guest === false
        ? html`<password-card></password-card>`
        : html`<secure-card></secure-card> <log-in-card></log-in-card>`,
      player?.ratedGames ? nothing : html`<strength-card></strength-card>`,
      player ? notifications : nothing,
      player?.relations.length ? html`<relations-card></relations-card>` : nothing,
      player ? html`<data-card></data-card>` : nothing,
    ];
  }

  protected override render(): TemplateResult {
    const text = translate(accountText);
    const { player } = session;
    const logOutButton = html`<button @click=${() => this.attempt.run(logOut)}>${text.logOut}</button>`;
    const links = (player: Account): TemplateResult =>
      html`<div class="row">
        <a class="button" href=${playerPath(player.name)}>${text.profile}</a>
        ${player.guest ? nothing : logOutButton}
      </div>`;
    return html`<div class="stack">
      <div class="page-heading">
        <div>
          <h1 tabindex="-1">${text.title}</h1>
          <p class="muted" role="status">
            ${player ? text[player.guest ? "guest" : "loggedIn"](player.name) : text.visitor}
          </p>
        </div>
        ${player && links(player)}
      </div>
      ${player?.banned ? html`<p class="message error">${text.banned}</p>` : nothing}
      ${this.attempt.feedback()}
      <div class="cards">${this.cards(player)}</div>
    </div>`;
  }
}
