import type { MessageFromLobby } from "@hinoki-go/party/protocol";
import { html, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { lobbyText } from "../../language/en/lobby.js";
import { roomText } from "../../language/en/rooms.js";
import { session } from "../account/session.js";
import { icon, LETTER } from "../icon.js";
import { translate } from "../language.js";
import { Page } from "../page.js";
import "../rooms/chat.js";
import { nameStyles } from "../rooms/name-styles.js";
import { linkNotice, refusalText } from "../rooms/text.js";
import "../study/study-list.js";
import { watch } from "../watch.js";
import "../your-turn/your-turn-list.js";
import "./dialog.js";
import type { LobbyDialog } from "./dialog.js";
import { lobby } from "./lobby-link.js";
import { everyone, refusalKey } from "./lobby-state.js";
import { lobbyStyles } from "./lobby-styles.js";
import { openChallenges, openChallengesStyles } from "./open-challenges.js";
import { peopleList, peopleStyles } from "./people.js";
import { quickGame, quickGameStyles, savedWishes } from "./quick-game.js";
import { runningGames, runningGamesStyles } from "./running-games.js";
import "./presence.js";

const GAMES_AT_A_TIME = 12;
const CHALLENGES_AT_A_TIME = 6;
const LINK = "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1";

@customElement("lobby-page")
export default class LobbyPage extends Page {
  static override styles = [
    nameStyles,
    lobbyStyles,
    quickGameStyles,
    openChallengesStyles,
    peopleStyles,
    runningGamesStyles,
  ];

  @state() private search = "";
  @state() private shownGames = GAMES_AT_A_TIME;
  @state() private shownChallenges = CHALLENGES_AT_A_TIME;
  @query("lobby-dialog") private dialog!: LobbyDialog;

  constructor() {
    super();
    watch(this, session, savedWishes);
    lobby.attend(this, { hear: (message) => this.hear(message), showsLists: true });
  }

  protected get pageTitle(): string {
    return translate(lobbyText).title;
  }

  protected override firstUpdated(): void {
    // A player's page links here to challenge its player.
    const name = this.query.get("challenge");
    if (name) void this.dialog.show({ type: "by-name", name });
  }

  protected override render(): TemplateResult {
    const text = translate(lobbyText);
    const { state } = lobby;
    const people = everyone(state);
    const humans = people.filter(({ player }) => !player.bot).length;
    return html`<header>
        <h1>${text.title}</h1>
        <p class="muted">
          ${state.people.length > 0 ? text.counts(humans, state.games.length) : text.connecting}
        </p>
      </header>
      ${linkNotice(lobby.status)}
      <your-turn-list></your-turn-list>
      <div class="hall">
        ${quickGame(lobby)} ${this.friends()}
        ${openChallenges({
          lobby,
          shown: this.shownChallenges,
          showMore: () => (this.shownChallenges += 4 * CHALLENGES_AT_A_TIME),
          post: () => void this.dialog.show({ type: "post" }),
        })}
        ${peopleList({
          lobby,
          people,
          search: this.search,
          setSearch: (search) => (this.search = search),
          showMenu: (player) => void this.dialog.show({ type: "person", player }),
        })}
        <section class="card talk" aria-labelledby="chat-title">
          <h2 id="chat-title">${translate(roomText).chat}</h2>
          <hinoki-chat .lines=${state.chat} .room=${lobby} hint=${text.chatHint}></hinoki-chat>
        </section>
      </div>
      ${runningGames(state, this.shownGames, () => (this.shownGames += 4 * GAMES_AT_A_TIME))}
      <study-list listed></study-list>
      <lobby-dialog .lobby=${lobby}></lobby-dialog>`;
  }

  private friends(): TemplateResult {
    const text = translate(lobbyText);
    const offline = lobby.status !== "open";
    return html`<section class="card friends" aria-labelledby="friends-title">
      <h2 id="friends-title">${text.friendTitle}</h2>
      <button ?disabled=${offline} @click=${() => lobby.send({ type: "invite" })}>
        ${icon(LINK)} ${text.invite}
      </button>
      <button ?disabled=${offline} @click=${() => this.dialog.show({ type: "by-name", name: "" })}>
        ${icon(LETTER)} ${text.byName}
      </button>
    </section>`;
  }

  private hear(message: MessageFromLobby): boolean {
    if (message.type === "invitation") void this.dialog.show(message);
    if (message.type === "posted" && this.dialog.isPosting) this.dialog.close();
    if (message.type !== "refused" || !this.dialog.isOpen) return false;
    this.dialog.problem = refusalText(refusalKey(lobby.state, message));
    return true;
  }
}
