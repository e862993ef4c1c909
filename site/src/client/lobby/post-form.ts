import { adjustTerms, DEFAULT_TERMS, rankGap, type OnlineTerms } from "@hinoki-go/party/protocol";
import { isLive } from "@hinoki-go/rules/match";
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { lobbyText } from "../../language/en/lobby.js";
import { roomText } from "../../language/en/rooms.js";
import { session } from "../account/session.js";
import { translate } from "../language.js";
import { termsForm } from "../set-up/terms-form.js";
import type { DialogFrame } from "./dialog-frame.js";

const RANKS = Array.from({ length: 39 }, (_, step) => (step < 30 ? `${30 - step}k` : `${step - 29}d`));
const ANY_RANK = { weakest: "30k", strongest: "9d" };

/** The choices stay for the next challenge. */
const wanted = { terms: DEFAULT_TERMS, ranks: ANY_RANK, fair: false };

function changeTerms(change: Partial<OnlineTerms>): void {
  wanted.terms = adjustTerms(wanted.terms, change);
  if (change.kind === "rated") wanted.fair = false;
}

function chooseFair(fair: boolean): void {
  const { handicap, komi, colors } = DEFAULT_TERMS;
  if (fair) changeTerms({ kind: "friendly", handicap, komi, colors });
  wanted.fair = fair;
}

/** The other end follows, so that the range is never empty. */
function chooseRank(end: keyof typeof ANY_RANK, rank: string): void {
  const ranks = { ...wanted.ranks, [end]: rank };
  wanted.ranks = rankGap(ranks.strongest, ranks.weakest) < 0 ? { weakest: rank, strongest: rank } : ranks;
}

/** Posts a challenge that anyone who fits may take. */
export function postForm(dialog: DialogFrame): TemplateResult {
  const text = translate(lobbyText);
  const { terms, ranks, fair } = wanted;
  const submit = (): void => {
    const isAny = ranks.weakest === ANY_RANK.weakest && ranks.strongest === ANY_RANK.strongest;
    if (![...dialog.querySelectorAll("input")].every((input) => input.reportValidity())) return;
    const isSent = dialog.lobby.send({ type: "post-challenge", terms, fair, ...(!isAny && { ranks }) });
    dialog.problem = isSent ? "" : translate(roomText).lost;
  };
  const rankField = (end: keyof typeof ANY_RANK): TemplateResult =>
    html`<label class="field">
      ${text[end]}
      <select @change=${({ target }: Event) => chooseRank(end, (target as HTMLSelectElement).value)}>
        ${RANKS.map((rank) => html`<option .selected=${live(rank === ranks[end])}>${rank}</option>`)}
      </select>
    </label>`;
  const form = termsForm({
    terms,
    known: terms,
    taler: session.player?.taler ?? 0,
    readonly: false,
    change(change) {
      changeTerms(change);
      dialog.requestUpdate();
    },
  });
  return html`<div class="stack posting ${fair ? "fair" : ""}" @change=${() => dialog.requestUpdate()}>
    <h2 id="dialog-title">${text.postTitle}</h2>
    ${form}
    <div class="ranks">${rankField("weakest")} ${rankField("strongest")}</div>
    <label class="check">
      <input
        type="checkbox"
        .checked=${live(fair)}
        @change=${({ target }: Event) => chooseFair((target as HTMLInputElement).checked)}
      />
      ${text.fair}
    </label>
    <p class="muted">${isLive(terms) ? text.postLive : text.postCorrespondence}</p>
    <div class="last">
      ${dialog.footer(html`<button class="primary" @click=${submit}>${text.postIt}</button>`)}
    </div>
  </div>`;
}
