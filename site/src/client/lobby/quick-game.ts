import { SIZES, TIME_CONTROLS, type Wishes } from "@hinoki-go/party/protocol";
import { css, html, nothing, type TemplateResult } from "lit";
import { lobbyText } from "../../language/en/lobby.js";
import { roomText } from "../../language/en/rooms.js";
import { translate } from "../language.js";
import { sizeText, timeText } from "../rooms/text.js";
import { stored } from "../stored.js";
import type { LobbyLink } from "./lobby-link.js";

/** What the player last asked of a quick game. */
export const savedWishes = stored<Wishes>("wishes", 1, {});

function wish(lobby: LobbyLink, change: Wishes): void {
  savedWishes.set({ ...savedWishes.get(), ...change });
  if (lobby.state.seeking) lobby.seek(savedWishes.get());
}

function wishField<Key extends keyof Wishes>(
  lobby: LobbyLink,
  key: Key,
  label: string,
  values: readonly NonNullable<Wishes[Key]>[],
  describe: (value: NonNullable<Wishes[Key]>) => string,
): TemplateResult {
  const chosen = JSON.stringify(savedWishes.get()[key]);
  const choose = ({ target }: Event): void =>
    wish(lobby, { [key]: values[(target as HTMLSelectElement).selectedIndex - 1] });
  return html`<label class="field">
    ${label}
    <select @change=${choose}>
      <option .selected=${chosen === undefined}>${translate(lobbyText).any}</option>
      ${values.map((value) => html`<option .selected=${JSON.stringify(value) === chosen}>${describe(value)}</option>`)}
    </select>
  </label>`;
}

/** Offered while a program is here. They play only friendly games. */
function botsField(lobby: LobbyLink): TemplateResult | typeof nothing {
  const { bots, kind } = savedWishes.get();
  if (kind === "rated" || !(bots || lobby.state.people.some(({ bot }) => bot))) return nothing;
  const choose = ({ target }: Event): void =>
    wish(lobby, { bots: (target as HTMLInputElement).checked ? true : undefined });
  return html`<label class="check">
    <input type="checkbox" .checked=${!!bots} @change=${choose} /> ${translate(lobbyText).botsToo}
  </label>`;
}

export function quickGame(lobby: LobbyLink): TemplateResult {
  const [text, terms] = [translate(lobbyText), translate(roomText)];
  const seeking = Boolean(lobby.state.seeking);
  return html`<section class="card quick stack" aria-labelledby="quick-title">
    <div class="heading">
      <span class="pair ${seeking ? "seeking" : ""}"
        ><i class="stone black"></i><i class="stone white"></i
      ></span>
      <div aria-live="polite">
        <h2 id="quick-title">${seeking ? text.seeking : text.quickTitle}</h2>
        <p class="muted">${seeking ? text.seekingLead : text.quickLead}</p>
      </div>
    </div>
    <div class="wishes">
      ${wishField(lobby, "size", terms.board, SIZES, sizeText)}
      ${wishField(lobby, "time", terms.time, TIME_CONTROLS, timeText)}
      ${wishField(lobby, "kind", terms.kind, ["rated", "friendly"], (kind) => terms[kind])}
      <button
        class=${seeking ? "" : "primary"}
        @click=${() => lobby.seek(seeking ? undefined : savedWishes.get())}
      >
        ${seeking ? text.stopSeeking : text.quickGame}
      </button>
    </div>
    ${botsField(lobby)}
  </section>`;
}

export const quickGameStyles = css`
  lobby-page .quick {
    grid-area: quick;
    align-content: space-between;

    .heading {
      display: flex;
      align-items: center;
      gap: 1rem;

      p {
        margin: 0;
      }
    }
    .seeking .stone {
      animation: lobby-seeking 0.9s ease-in-out infinite alternate;

      &.white {
        animation-delay: -0.9s;
      }
    }
    .wishes {
      display: grid;
      grid-template-columns: repeat(3, minmax(0, 1fr));
      align-items: end;
      gap: 0.75rem 0.5rem;

      label {
        grid-template-columns: minmax(0, 1fr);
        font-size: 0.875rem;
      }
      select {
        --arrow: transparent 50%, var(--go-muted) 0;
        padding-inline: 0.7em 1.6em;
        background:
          linear-gradient(45deg, var(--arrow)) right 16px center / 5px 5px no-repeat,
          linear-gradient(-45deg, var(--arrow)) right 11px center / 5px 5px no-repeat,
          var(--go-surface);
        appearance: none;
        font-size: 1rem;
        text-overflow: ellipsis;
      }
      button {
        grid-column: 1 / -1;
      }
      @media (min-width: 1040px) {
        grid-template-columns: repeat(3, minmax(0, 1fr)) 12rem;

        button {
          grid-column: auto;
        }
      }
    }
  }
  @keyframes lobby-seeking {
    to {
      translate: 0 -0.18em;
    }
  }
`;
