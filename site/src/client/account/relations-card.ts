import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { Account } from "../../api/players.js";
import { playerPath } from "../standing/player-name.js";
import { AccountCard } from "./account-card.js";
import { session, setRelation } from "./session.js";

@customElement("relations-card")
export class RelationsCard extends AccountCard {
  protected override render(): TemplateResult {
    const { text, attempt } = this;
    const item = ({ id, name, relation }: Account["relations"][number]): TemplateResult =>
      html`<li>
        <a href=${playerPath(name)}>${name}</a>
        <span class="muted">${text[relation]}</span>
        <button aria-label="${text.lift}: ${name}" @click=${() => attempt.run(() => setRelation(id, "none"))}>
          ${text.lift}
        </button>
      </li>`;
    return html`<section class="card stack">
      <h2>${text.relations}</h2>
      <p class="muted">${text.relationsHelp}</p>
      <ul>
        ${session.player?.relations.map(item)}
      </ul>
      ${attempt.feedback()}
    </section>`;
  }
}
