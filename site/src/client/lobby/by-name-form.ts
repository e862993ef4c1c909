import { DEFAULT_TERMS, SIZES, type OnlineTerms } from "@hinoki-go/party/protocol";
import { html, type TemplateResult } from "lit";
import { lobbyText } from "../../language/en/lobby.js";
import { roomText } from "../../language/en/rooms.js";
import { choices } from "../choices.js";
import { translate } from "../language.js";
import { sizeText } from "../rooms/text.js";
import type { DialogFrame } from "./dialog-frame.js";

/** The choices stay for the next challenge. */
const wanted: Pick<OnlineTerms, "size" | "kind"> & { days: number } = { size: 19, kind: "rated", days: 3 };

/** Challenges someone who need not be here to a correspondence game. */
export function byNameForm(dialog: DialogFrame, name: string): TemplateResult {
  const [text, terms] = [translate(lobbyText), translate(roomText)];
  const { size, kind, days } = wanted;
  const want = (change: Partial<typeof wanted>): void => {
    Object.assign(wanted, change);
    dialog.requestUpdate();
  };
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const name = String(new FormData(event.target as HTMLFormElement).get("name")).trim();
    const terms: OnlineTerms = { ...DEFAULT_TERMS, size, kind, time: { type: "correspondence", days } };
    dialog.problem = dialog.lobby.send({ type: "challenge-by-name", name, terms })
      ? ""
      : translate(roomText).lost;
  };
  const sizes = SIZES.map((value) => ({ value, label: sizeText(value) }));
  const periods = [1, 3, 7].map((value) => ({ value, label: terms.days(value) }));
  const kinds = (["rated", "friendly"] as const).map((value) => ({ value, label: terms[value] }));
  return html`<form class="stack" @submit=${submit}>
    <h2 id="dialog-title">${text.byNameTitle}</h2>
    <p class="muted">${text.byNameLead}</p>
    <label class="field">
      ${text.name} <input name="name" required maxlength="100" autocomplete="off" .value=${name} />
    </label>
    ${choices("size", terms.board, sizes, size, (size) => want({ size }))}
    ${choices("days", text.period, periods, days, (days) => want({ days }))}
    ${choices("kind", terms.kind, kinds, kind, (kind) => want({ kind }))}
    ${dialog.footer(html`<button class="primary">${text.sendChallenge}</button>`)}
  </form>`;
}
