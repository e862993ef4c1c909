import { adjustTerms, changedTerms, fairTerms, rankGap, type OnlineTerms } from "@hinoki-go/party/protocol";
import type { PublicPlayer } from "@hinoki-go/rules/match";
import { html, nothing, type TemplateResult } from "lit";
import { setUpText } from "../../language/en/set-up.js";
import { currentLanguage, translate } from "../language.js";
import { sizeText } from "../rooms/text.js";

/** From this many ranks on, an even game is no contest, and the offer stands out. */
const DISTANT = 3;

interface FairOffer {
  you: PublicPlayer;
  other: PublicPlayer;
  terms: OnlineTerms;
  readonly: boolean;
  change(change: Partial<OnlineTerms>): void;
}

/** Says how far apart the two are, and offers the handicap and komi for that on this board. */
export function fairOffer({
  you,
  other,
  terms,
  readonly,
  change,
}: FairOffer): TemplateResult | typeof nothing {
  const text = translate(setUpText);
  const gap = rankGap(other.rank, you.rank);
  if (gap === 0) return nothing;
  const fair = fairTerms(terms.size, gap);
  const isSet = changedTerms(terms, adjustTerms(terms, fair)).length === 0;
  const [board, komi] = [sizeText(terms.size), fair.komi.toLocaleString(currentLanguage())];
  return html`<div class="fair-offer ${Math.abs(gap) >= DISTANT && !isSet ? "distant" : ""}">
    <p>
      <b>${text[gap > 0 ? "stronger" : "weaker"](other.name, Math.abs(gap))}</b>
      ${fair.handicap > 0 ? text.fairStones(board, fair.handicap, komi) : text.fairKomi(board, komi)}
    </p>
    <button ?disabled=${readonly || isSet} @click=${() => change(fair)}>
      ${isSet ? text.evened : text.even}
    </button>
  </div>`;
}
