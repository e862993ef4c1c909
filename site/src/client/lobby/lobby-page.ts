import type { MessageFromLobby } from "@hinoki-go/party/protocol";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { lobbyText } from "../../language/en/lobby.js";
import { roomText } from "../../language/en/rooms.js";
import { session } from "../account/session.js";
import { icon, LETTER } from "../icon.js";
import { translate } from "../language.js";
import { Page } from "../page.js";
import "../rooms/chat.js";
import { linkNotice } from "../rooms/link-notice.js";
import { nameStyles } from "../rooms/name-styles.js";
import { refusalText } from "../rooms/text.js";
import { watch } from "../watch.js";
import { refreshOpenGames } from "../your-turn/open-games.js";
import "../your-turn/your-turn-list.js";
import { challengeCards, toastStyles } from "./challenges.js";
import "./dialog.js";
import type { LobbyDialog } from "./dialog.js";
import { LobbyLink } from "./lobby-link.js";
import { everyone } from "./lobby-state.js";
import { lobbyStyles } from "./lobby-styles.js";
import { peopleList, peopleStyles } from "./people.js";
import { quickGame, quickGameStyles, savedWishes } from "./quick-game.js";
import { runningGames, runningGamesStyles } from "./running-games.js";

const GAMES_AT_A_TIME = 12;
const NOTICE_MS = 6000;
const LINK = "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1";

@customElement("lobby-page")
export default class LobbyPage extends Page {
  static override styles = [
    nameStyles,
    lobbyStyles,
    quickGameStyles,
    peopleStyles,
    runningGamesStyles,
    toastStyles,
  ];

  private readonly lobby = new LobbyLink(this, (message) => this.hear(message));
  @state() private search = "";
  @state() private shownGames = GAMES_AT_A_TIME;
  @state() private notice = "";
  @query("lobby-dialog") private dialog!: LobbyDialog;
  private noticeTimer?: ReturnType<typeof setTimeout>;

  constructor() {
    super();
    watch(this, session, savedWishes);
  }

  /** A challenge shows in the tab's title, for someone who waits in another tab. */
  protected get pageTitle(): string {
    const text = translate(lobbyText);
    const { challenges, you } = this.lobby.state;
    const challenger = challenges.find(({ to }) => to.id === you?.id)?.from;
    return challenger ? text.challengesYou(challenger.name) : text.title;
  }

  protected override firstUpdated(): void {
    void refreshOpenGames();
    // A player's page links here to challenge its player.
    const name = this.query.get("challenge");
    if (name) void this.dialog.show({ type: "by-name", name });
  }

  protected override render(): TemplateResult {
    const text = translate(lobbyText);
    const { lobby } = this;
    const { state } = lobby;
    const people = everyone(state);
    return html`<header>
        <h1>${text.title}</h1>
        <p class="muted">${state.you ? text.counts(people.length, state.games.length) : text.connecting}</p>
      </header>
      <div class="toasts" aria-live="polite">
        ${this.notice ? html`<p class="card toast">${this.notice}</p>` : nothing} ${challengeCards(lobby)}
      </div>
      ${linkNotice(lobby.status)}
      <your-turn-list></your-turn-list>
      <div class="hall">
        ${quickGame(lobby)} ${this.friends()}
        ${peopleList({
          lobby,
          people,
          search: this.search,
          setSearch: (search) => (this.search = search),
          showMenu: (player) => void this.dialog.show({ type: "person", player }),
        })}
        <section class="card talk" aria-labelledby="chat-title">
          <h2 id="chat-title">${translate(roomText).chat}</h2>
          <hinoki-chat
            .lines=${state.chat}
            .say=${(text: string) => lobby.send({ type: "chat", text })}
            hint=${text.chatHint}
          ></hinoki-chat>
        </section>
      </div>
      ${runningGames(state, this.shownGames, () => (this.shownGames += 4 * GAMES_AT_A_TIME))}
      <lobby-dialog .lobby=${lobby}></lobby-dialog>`;
  }

  private friends(): TemplateResult {
    const text = translate(lobbyText);
    const offline = this.lobby.status !== "open";
    return html`<section class="card friends" aria-labelledby="friends-title">
      <h2 id="friends-title">${text.friendTitle}</h2>
      <button ?disabled=${offline} @click=${() => this.lobby.send({ type: "invite" })}>
        ${icon(LINK)} ${text.invite}
      </button>
      <button ?disabled=${offline} @click=${() => this.dialog.show({ type: "by-name", name: "" })}>
        ${icon(LETTER)} ${text.byName}
      </button>
    </section>`;
  }

  private hear(message: MessageFromLobby): void {
    if (message.type === "invitation") void this.dialog.show(message);
    if (message.type === "unanswered") this.tell(translate(lobbyText)[message.reason](message.by.name));
    if (message.type !== "refused") return;
    if (this.dialog.isOpen) this.dialog.problem = refusalText(message.reason);
    else this.tell(refusalText(message.reason));
  }

  private tell(notice: string): void {
    this.notice = notice;
    clearTimeout(this.noticeTimer);
    this.noticeTimer = setTimeout(() => (this.notice = ""), NOTICE_MS);
  }
}
