import type { OnlineTerms, SetUp, SetUpSeat } from "@hinoki-go/party/protocol";
import { isLive } from "@hinoki-go/rules/match";
import { html, nothing, type TemplateResult } from "lit";
import { setUpText } from "../../language/en/set-up.js";
import { CHECK, icon } from "../icon.js";
import { translate } from "../language.js";

/** The two players, with their colors where those are known, and whether each accepts. */
export function seatsView(
  { seats }: SetUp,
  terms: OnlineTerms,
  present: string[],
  you?: string,
): TemplateResult {
  const text = translate(setUpText);
  const weaker = seats[1].player.elo < seats[0].player.elo ? seats[1] : seats[0];
  const seatRow = (seat: SetUpSeat): TemplateResult => {
    const { player } = seat;
    const accepts = seat.accepts && (present.includes(player.id) || !isLive(terms));
    const color = seat === weaker ? "black" : "white";
    const undecided =
      player.id === you ? text.yourCall : present.includes(player.id) ? text.thinking : text.away;
    return html`<li>
      ${
        terms.colors === "lot"
          ? html`<i class="stone undecided"></i>`
          : html`<i class="stone ${color}" role="img" aria-label=${text[color]}></i>`
      }
      <bdi class="name">${player.name}</bdi> <span class="rank">${player.rank}</span>
      <span class="stance ${accepts ? "accepts" : "muted"}">
        ${accepts ? icon(CHECK) : nothing} ${accepts ? text.accepts : undecided}
      </span>
    </li>`;
  };
  return html`<ul class="seats" aria-label=${text.players}>
    ${seats.map(seatRow)}
  </ul>`;
}
