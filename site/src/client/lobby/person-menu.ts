import type { PublicPlayer } from "@hinoki-go/rules/match";
import { html, nothing, type TemplateResult } from "lit";
import type { Relation } from "../../api/players.js";
import { lobbyText } from "../../language/en/lobby.js";
import { relationTo, setRelation } from "../account/session.js";
import { translate } from "../language.js";
import { problemText } from "../requests/attempt.js";
import { playerPath } from "../standing/player-name.js";
import type { DialogFrame } from "./dialog-frame.js";

async function relate(dialog: DialogFrame, player: string, relation: Relation | "none"): Promise<void> {
  try {
    await setRelation(player, relation);
    if (relation === "block") dialog.lobby.send({ type: "decline", player });
    dialog.close();
  } catch (error) {
    dialog.problem = problemText(error);
  }
}

/** What can be done about a person, other than a challenge. */
export function personMenu(dialog: DialogFrame, { id, name, rank }: PublicPlayer): TemplateResult {
  const text = translate(lobbyText);
  const current = relationTo(id);
  const toggle = (relation: Relation, set: string, unset: string): TemplateResult =>
    html`<button @click=${() => relate(dialog, id, current === relation ? "none" : relation)}>
      ${current === relation ? unset : set}
    </button>`;
  return html`<div class="stack">
    <h2 id="dialog-title"><bdi>${name}</bdi> <span class="muted">${rank}</span></h2>
    <div class="menu">
      <a class="button" href=${playerPath(name)}>${text.profile}</a>
      ${
        current === "block"
          ? nothing
          : html`<button @click=${() => dialog.show({ type: "by-name", name })}>${text.byNameTitle}</button>
              ${toggle("mute", text.mute, text.unmute)}`
      }
      ${toggle("block", text.block, text.unblock)}
    </div>
    <p class="muted">${text.relationsLead}</p>
    ${dialog.footer()}
  </div>`;
}
