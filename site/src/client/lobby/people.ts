import type { PublicPlayer } from "@hinoki-go/rules/match";
import { css, html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { lobbyText } from "../../language/en/lobby.js";
import { relationTo } from "../account/session.js";
import { icon } from "../icon.js";
import { translate } from "../language.js";
import type { LobbyLink } from "./lobby-link.js";
import type { Person } from "./lobby-state.js";

const SHOWN = 60;
const SEARCH_ABOVE = 12;

interface PeopleView {
  lobby: LobbyLink;
  people: Person[];
  search: string;
  setSearch(search: string): void;
  showMenu(player: PublicPlayer): void;
}

function personRow({ lobby, showMenu }: PeopleView, { player, game }: Person): TemplateResult {
  const text = translate(lobbyText);
  const isYou = player.id === lobby.state.you?.id;
  const relation = relationTo(player.id);
  const asked = lobby.state.challenges.some(({ to }) => to.id === player.id);
  const status = isYou
    ? "you"
    : relation === "block"
      ? "blocked"
      : game
        ? "playing"
        : asked
          ? "asked"
          : "free";
  const label = html`<i class="dot ${status}"></i><bdi class="name">${player.name}</bdi>
    <span class="rank">${player.rank}</span>
    <span class="status muted">${relation === "mute" ? `${text.muted}, ` : ""}${text[status]}</span>`;
  if (isYou) return html`<li><span class="person">${label}</span></li>`;

  const action = (verb: string): TemplateResult =>
    html`<span class="visually-hidden">${verb}</span> ${label}`;
  const challenge = (): void => void lobby.send({ type: "challenge", player: player.id });
  let main = html`<button class="person" @click=${challenge}>${action(text.challenge)}</button>`;
  if (status === "blocked") main = html`<span class="person">${label}</span>`;
  if (status === "playing") main = html`<a class="person" href="/game/${game}">${action(text.watch)}</a>`;
  return html`<li>
    ${main}
    <button
      class="icon quiet"
      aria-label=${text.moreAbout(player.name)}
      aria-haspopup="dialog"
      @click=${() => showMenu(player)}
    >
      ${icon("M5 11.5v1M12 11.5v1M19 11.5v1")}
    </button>
  </li>`;
}

function offerWhenAlone(): TemplateResult {
  const text = translate(lobbyText);
  return html`<div class="alone">
    <p class="muted">${text.alone}</p>
    <a class="button" href="/play">${text.computer}</a>
    <a class="button" href="/play/together">${text.together}</a>
  </div>`;
}

export function peopleList(view: PeopleView): TemplateResult {
  const text = translate(lobbyText);
  const { people, search, lobby } = view;
  const { you } = lobby.state;
  const found = people.filter(({ player }) =>
    player.name.toLowerCase().includes(search.trim().toLowerCase()),
  );
  const anyoneFree = people.some(
    ({ player, game }) => !game && player.id !== you?.id && relationTo(player.id) !== "block",
  );
  const searchField = html`<input
    type="search"
    aria-label=${text.findPerson}
    placeholder=${text.findPerson}
    .value=${search}
    @input=${({ target }: Event) => view.setSearch((target as HTMLInputElement).value)}
  />`;
  return html`<section class="card people" aria-labelledby="people-title">
    <h2 id="people-title">${text.people}</h2>
    ${anyoneFree ? html`<p class="muted">${text.peopleHint}</p>` : nothing}
    ${people.length > SEARCH_ABOVE || search ? searchField : nothing}
    <ul>
      ${repeat(
        found.slice(0, SHOWN),
        ({ player }) => player.id,
        (person) => personRow(view, person),
      )}
      ${found.length > SHOWN ? html`<li class="muted">${text.more(found.length - SHOWN)}</li>` : nothing}
    </ul>
    ${people.length > 0 && you && !anyoneFree ? offerWhenAlone() : nothing}
  </section>`;
}

export const peopleStyles = css`
  lobby-page .people {
    grid-area: people;
    @media (width < 800px) {
      max-height: 25rem;
    }

    p {
      margin: 0;
      font-size: 0.9rem;
    }
    ul {
      position: relative;
      min-height: 44px;
      margin-inline: -0.6rem;
      overflow-y: auto;
    }
    li {
      display: flex;
      align-items: center;

      &.muted {
        padding: 0.6rem;
      }
      :focus-visible {
        outline-offset: -3px;
      }
    }
    .person {
      display: flex;
      flex: 1;
      align-items: center;
      gap: 0.5rem;
      min-width: 0;
      min-height: 44px;
      padding: 0 0.6rem;
      border: 0;
      border-radius: var(--go-radius);
      background: none;
      color: inherit;
      font-weight: 400;
      text-decoration: none;

      &:only-child {
        margin-inline-end: 44px;
      }
      @media (hover: hover) {
        &:is(a, button):hover {
          background: color-mix(in srgb, var(--go-sunken) 60%, transparent);
        }
      }
    }
    .dot {
      flex: none;
      width: 0.55rem;
      height: 0.55rem;
      border: 1.5px solid var(--go-border-strong);
      border-radius: 50%;

      &:is(.free, .you, .asked) {
        border-color: var(--go-good);
        background: var(--go-good);
      }
    }
    .status {
      flex: none;
      margin-inline-start: auto;
      font-size: 0.85rem;
    }
    .alone {
      display: grid;
      gap: 0.5rem;
      margin-top: auto;
      padding-top: 0.75rem;
      border-top: 1px solid var(--go-border);
    }
  }
`;
