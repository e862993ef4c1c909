import {
  DEFAULT_TERMS,
  termsForTaker,
  type OnlineTerms,
  type OpenChallenge,
} from "@hinoki-go/party/protocol";
import type { PublicPlayer } from "@hinoki-go/rules/match";
import { css, html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { lobbyText } from "../../language/en/lobby.js";
import { relationTo } from "../account/session.js";
import { currentLanguage, translate } from "../language.js";
import { termsText } from "../rooms/text.js";
import type { LobbyLink } from "./lobby-link.js";
import { challengesFor } from "./lobby-state.js";

interface OpenChallengesView {
  lobby: LobbyLink;
  shown: number;
  showMore(): void;
  post(): void;
}

/** What the terms' one line leaves out. A correspondence game begins at once, so nothing may come as a surprise. */
function details({ by, ranks, fair }: OpenChallenge, terms: OnlineTerms, taker?: PublicPlayer): string {
  const text = translate(lobbyText);
  const isOpen = fair && !taker;
  const colors = !taker ? text.weakerBlack : taker.elo < by.elo ? text.youBlack : text.youWhite;
  const parts = [
    isOpen && text.byRanks,
    !isOpen && terms.komi !== DEFAULT_TERMS.komi && text.komi(terms.komi.toLocaleString(currentLanguage())),
    !isOpen && terms.colors === "weaker-black" && colors,
    ranks && text.range(ranks.weakest, ranks.strongest),
  ];
  return parts.filter(Boolean).join(" · ");
}

function challengeRow(lobby: LobbyLink, you: PublicPlayer, challenge: OpenChallenge): TemplateResult {
  const text = translate(lobbyText);
  const { id, by } = challenge;
  const offered = termsForTaker(challenge, you);
  const fits = typeof offered !== "string";
  const terms = fits ? offered : challenge.terms;
  const isBusy = lobby.status !== "open" || lobby.waiting.some((each) => "id" in each && each.id === id);
  const button = (type: "take-challenge" | "withdraw-challenge", label: string): TemplateResult =>
    html`<button
      class=${fits ? "primary" : ""}
      aria-describedby="open-${id}"
      ?disabled=${isBusy}
      @click=${() => lobby.send({ type, id })}
    >
      ${label}
    </button>`;
  let action: TemplateResult = html`<span class="muted unfit">${text.notForYou}</span>`;
  if (fits) action = button("take-challenge", text.take);
  if (offered === "yourself") action = button("withdraw-challenge", text.withdraw);
  return html`<li>
    <div id="open-${id}">
      <span class="who"><bdi class="name">${by.name}</bdi> <span class="rank">${by.rank}</span></span>
      <span>${termsText(terms)}</span>
      <span class="muted">${details(challenge, terms, fits ? you : undefined)}</span>
    </div>
    ${action}
  </li>`;
}

export function openChallenges({ lobby, shown, showMore, post }: OpenChallengesView): TemplateResult {
  const text = translate(lobbyText);
  const { you } = lobby.state;
  const listed = challengesFor(lobby.state).filter(({ by }) => relationTo(by.id) !== "block");
  return html`<section class="card open" aria-labelledby="open-title">
    <header>
      <div>
        <h2 id="open-title">${text.openTitle}</h2>
        ${listed.length === 0 ? html`<p class="muted">${text.noOpen}</p>` : nothing}
      </div>
      <button ?disabled=${lobby.status !== "open"} @click=${post}>${text.post}</button>
    </header>
    ${
      you && listed.length > 0
        ? html`<ul>
            ${repeat(
              listed.slice(0, shown),
              ({ id }) => id,
              (challenge) => challengeRow(lobby, you, challenge),
            )}
          </ul>`
        : nothing
    }
    ${listed.length > shown ? html`<p><button @click=${showMore}>${text.allOpen}</button></p>` : nothing}
  </section>`;
}

export const openChallengesStyles = css`
  lobby-page .open {
    display: grid;
    grid-area: open;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem;

    header {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 0.6rem 1rem;

      div {
        flex: 100 1 16rem;
      }
      button {
        flex: 1 1 auto;
      }
    }
    p {
      margin: 0;
    }
    ul {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));
      gap: 0.6rem;
    }
    li {
      display: flex;
      align-items: center;
      gap: 0.75rem;
      padding: 0.6rem 0.8rem;
      border: 1px solid var(--go-border);
      border-radius: var(--go-radius);

      > div {
        display: grid;
        flex: 1;
        grid-template-columns: minmax(0, 1fr);
        font-size: 0.9rem;
      }
      > button {
        flex: none;
      }
    }
    .who {
      display: flex;
      align-items: center;
      gap: 0.5rem;
      font-size: 1rem;
    }
    .unfit {
      max-width: 6rem;
      font-size: 0.85rem;
      text-align: end;
    }
  }
`;
