import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { DECLARABLE_ELOS, STARTING_ELO } from "../../api/rank.js";
import { api, json } from "../requests/request.js";
import { rankInWords } from "../standing/figures.js";
import { AccountCard } from "./account-card.js";
import { adoptAccount, ensurePlayer, session } from "./session.js";

async function declare({ elo }: Record<string, string>): Promise<void> {
  await ensurePlayer();
  adoptAccount(await json(api.account.strength.$put({ json: { elo: Number(elo) } })));
}

/** Where a player says how strong they are, before their first rated game. */
@customElement("strength-card")
export class StrengthCard extends AccountCard {
  protected override render(): TemplateResult {
    const { text, attempt } = this;
    const current = session.player?.elo ?? STARTING_ELO;
    const option = (elo: number): TemplateResult =>
      html`<option value=${elo} ?selected=${elo === current}>${rankInWords(elo)}</option>`;
    return html`<form class="card stack" aria-label=${text.strength} @submit=${attempt.onSubmit(declare)}>
      <h2>${text.strength}</h2>
      <p class="muted">${text.strengthHelp}</p>
      <div class="joined">
        <select name="elo" aria-label=${text.rank}>
          ${DECLARABLE_ELOS.map(option)}
        </select>
        ${this.submitButton(text.save)}
      </div>
      ${attempt.feedback(text.saved)}
    </form>`;
  }
}
