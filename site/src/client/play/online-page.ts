import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { readEmbedOptions } from "../../api/embeds.js";
import type { OnlineGameInfo } from "../../api/games.js";
import { playText } from "../../language/en/play.js";
import { refreshSession, relationTo, session, setRelation } from "../account/session.js";
import { translate } from "../language.js";
import { navigate, replaceAddress } from "../navigation.js";
import { linkButton, noticeCard } from "../notice-card.js";
import { fetchGame } from "../requests/game.js";
import { RequestError } from "../requests/request.js";
import { ticketOrNone } from "../rooms/ticket.js";
import { displayName } from "../standing/player-name.js";
import "../study/review-together.js";
import { watch } from "../watch.js";
import "../your-turn/leave-question.js";
import { refreshOpenGames } from "../your-turn/open-games.js";
import { gainsStyles, gainsView } from "./gains.js";
import { GamePage } from "./game-page.js";
import { isAtStake, mutableOpponent } from "./seat.js";

const RETRY_MS = 3000;

/** An online game: its set-up, then the game for players and spectators, and at last its replay. */
@customElement("online-page")
export default class OnlinePage extends GamePage {
  static override styles = [GamePage.styles, gainsStyles];

  @state() private info: OnlineGameInfo | undefined;
  @state() private stage: "loading" | "set-up" | "game" | "missing" | "unreachable" = "loading";
  /** The players see the end before the site has stored it. */
  @state() private hasEnded = false;
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    super();
    watch(this, session);
  }

  protected get pageTitle(): string {
    const text = translate(playText);
    const { info } = this;
    return info && "black" in info
      ? text.versus(displayName(info.black.name), displayName(info.white.name))
      : text.game;
  }

  private get gameId(): string {
    return this.info?.id ?? this.params.id;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    void this.load();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.retry);
  }

  protected override render(): TemplateResult | typeof nothing {
    const text = translate(playText);
    switch (this.stage) {
      case "loading":
        return nothing;
      case "set-up":
        return html`<hinoki-set-up
          game=${this.gameId}
          ?over=${this.info?.status === "cancelled"}
          @started=${this.begin}
        ></hinoki-set-up>`;
      case "game":
        return this.renderGame();
      default:
        return noticeCard(text.game, text[this.stage], linkButton("/lobby", text.lobby));
    }
  }

  private renderGame(): TemplateResult {
    const text = translate(playText);
    const { info, gameId } = this;
    const finished = info?.status === "finished" ? info : undefined;
    const isOwn = finished && [finished.black.id, finished.white.id].some((id) => id === session.player?.id);
    // A player who leaves the page of a live game loses it after a while.
    const target = finished ? nothing : "_blank";
    return html`${this.heading()} ${this.leaveQuestion()}
      <go-game
        .ticket=${finished && !session.player ? undefined : ticketOrNone}
        .live=${`/game/${encodeURIComponent(gameId)}`}
        move=${readEmbedOptions(this.query).move ?? nothing}
        .muted=${session.player?.relations.map(({ id }) => id)}
        @go-noted=${this.reload}
        @go-error=${this.reload}
        @go-end=${() => (this.hasEnded = true)}
        @go-settled=${this.settle}
        @go-review=${this.reviewAt({ game: gameId })}
        @go-rematch=${({ detail }: CustomEvent<{ url: string }>) => navigate(detail.url)}
      >
        ${finished && gainsView(finished, session.player?.id)} ${this.muteButton()}
        ${isOwn ? html`<review-together slot="result" .game=${finished}></review-together>` : nothing}
        ${finished && html`<a slot="links" href="/lobby">${text.lobby}</a>`}
        ${finished && this.editLink({ game: gameId })}
        <a slot="links" href="/share?${new URLSearchParams({ game: gameId })}" target=${target}
          >${text.share}</a
        >
      </go-game>`;
  }

  private leaveQuestion(): TemplateResult | typeof nothing {
    const { info } = this;
    if (!isAtStake(info, session.player?.id) || this.hasEnded) return nothing;
    return html`<leave-question .time=${info.terms.time}></leave-question>`;
  }

  /** Lets a player mute the opponent without leaving the game. */
  private muteButton(): TemplateResult | typeof nothing {
    const other = mutableOpponent(this.info, session.player?.id);
    const relation = other && relationTo(other.id);
    if (!other || relation === "block") return nothing;
    const text = translate(playText);
    // If the site cannot be reached, the game says so, and the button stays as it was.
    const toggle = (): Promise<void> =>
      setRelation(other.id, relation ? "none" : "mute").catch(() => undefined);
    return html`<button slot="chat" class="quiet" @click=${toggle}>
      ${(relation ? text.unmute : text.mute)(other.name)}
    </button>`;
  }

  private begin(): void {
    this.stage = "game";
    this.reload();
  }

  private reload(): void {
    void refreshOpenGames();
    void this.load();
  }

  private settle(): void {
    void refreshSession();
    this.reload();
  }

  private async load(): Promise<void> {
    clearTimeout(this.retry);
    try {
      const info = await fetchGame(this.gameId);
      const isSetUp = info.status === "set-up" || info.status === "cancelled";
      if (isSetUp) await import("../set-up/set-up.js");
      if (!this.isConnected) return;
      if (this.params.id === "featured") replaceAddress(`/game/${info.id}`);
      this.info = info;
      if (this.stage !== "game" || info.status === "cancelled") this.stage = isSetUp ? "set-up" : "game";
    } catch (error) {
      if (error instanceof RequestError && error.problem === "not-found")
        return void (this.stage = "missing");
      if (this.isConnected) this.retry = setTimeout(() => void this.load(), RETRY_MS);
      if (this.stage === "loading") this.stage = "unreachable";
    }
  }
}
