import "@hinoki-go/board-element/go-board";
import type { RoomClient } from "@hinoki-go/board-element/room-client";
import {
  type MessageFromGame,
  type MessageToGame,
  type OnlineTerms,
  type SetUp,
  type SetUpSeat,
  adjustTerms,
  changedTerms,
} from "@hinoki-go/party/protocol";
import { Game } from "@hinoki-go/rules";
import type { ChatLine } from "@hinoki-go/rules/match";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { roomText } from "../../language/en/rooms.js";
import { setUpText } from "../../language/en/set-up.js";
import { session } from "../account/session.js";
import { translate } from "../language.js";
import { navigate } from "../navigation.js";
import { linkButton, noticeCard } from "../notice-card.js";
import "../rooms/chat.js";
import { connectTo } from "../rooms/connect.js";
import { nameStyles } from "../rooms/name-styles.js";
import { linkNotice, refusalText, termsText } from "../rooms/text.js";
import { SiteElement } from "../site-element.js";
import { displayName } from "../standing/player-name.js";
import { watch } from "../watch.js";
import { refreshOpenGames } from "../your-turn/open-games.js";
import { fairOffer } from "./fair-offer.js";
import { seatsView } from "./seats.js";
import { SecondLook } from "./second-look.js";
import { setUpStyles } from "./set-up-styles.js";
import { proposalOf, standpointOf } from "./standpoint.js";
import { termsFormStyles } from "./terms-form-styles.js";
import { termName, termsForm } from "./terms-form.js";

/** The two players agree on the terms of a game. Fires `started` when play begins. */
@customElement("hinoki-set-up")
export class SetUpElement extends SiteElement {
  static override styles = [nameStyles, termsFormStyles, setUpStyles];

  /** The game's id. */
  @property() game = "";
  /** The site has said so already, while the room may be gone. */
  @property({ type: Boolean }) over = false;

  @state() private setUp?: SetUp;
  @state() private present: string[] = [];
  @state() private chat: ChatLine[] = [];
  /** The player's latest change, until the room has repeated it. */
  @state() private draft?: OnlineTerms;
  /** A program answers at once. So against one, the player's changes wait here until Accept is pressed. */
  @state() private unsent?: OnlineTerms;
  @state() private refusal?: string;
  /** The player goes back to the lobby once the site has noted it, so that the game is not listed there. */
  private hasWithdrawn = false;
  private readonly secondLook = new SecondLook(this);

  private link!: RoomClient<MessageFromGame, MessageToGame>;

  constructor() {
    super();
    watch(this, session);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.link = connectTo<MessageFromGame, MessageToGame>(`game/${this.game}`, {
      receive: (message) => this.hear(message),
      changed: () => this.requestUpdate(),
      isUrgent: () => !!this.ownSeat,
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.link.leave();
  }

  private get ownSeat(): SetUpSeat | undefined {
    return this.setUp?.seats.find(({ player }) => player.id === session.player?.id);
  }

  protected override render(): TemplateResult {
    const text = translate(setUpText);
    const { setUp, ownSeat, link } = this;
    if ((setUp ? setUp.status === "cancelled" : this.over) || link.status === "closed")
      return this.cancelled();
    const heading = html`<h1>${text.title}</h1>
      ${ownSeat && link.status === "lost" ? nothing : linkNotice(link.status)}`;
    if (!setUp) return heading;

    const terms = this.unsent ?? this.draft ?? setUp.terms;
    const hasBot = setUp.seats.some(({ player }) => player.bot);
    const { size, handicap } = terms;
    const readonly = !ownSeat || setUp.status !== "open" || link.status !== "open";
    const change = (change: Partial<OnlineTerms>): void => {
      if (hasBot) this.unsent = adjustTerms(terms, change);
      else this.propose(proposalOf(terms, change, this.draft ?? this.secondLook.seen));
    };
    const other = setUp.seats[setUp.seats[0] === ownSeat ? 1 : 0].player;
    const offer = ownSeat ? fairOffer({ you: ownSeat.player, other, terms, readonly, change }) : nothing;
    const form = termsForm({
      terms,
      known: this.unsent ?? this.draft ?? ownSeat?.known ?? terms,
      taler: session.player?.taler ?? 0,
      readonly,
      friendlyOnly: hasBot,
      change,
    });
    return html`${heading}
      <p class="muted">${ownSeat ? (hasBot ? text.leadWithBot : text.lead) : text.watching}</p>
      <div class="set-up">
        <div class="card table">
          ${seatsView(setUp, terms, this.present, ownSeat?.player.id)}
          <div class="picture" role="img" aria-label=${text.picture}>
            <go-board
              inert
              quiet
              coordinates="false"
              .position=${guard([size, handicap], () => Game.start({ size, handicap }).position)}
            ></go-board>
          </div>
        </div>
        <div class="card bargain">
          <div>${offer} ${form}</div>
          ${ownSeat ? this.decision(setUp, ownSeat, terms) : nothing}
        </div>
        ${this.talk()}
      </div>`;
  }

  private talk(): TemplateResult {
    const text = translate(setUpText);
    return html`<div class="card talk">
      <hinoki-chat .lines=${this.chat} .room=${this.link} hint=${text.chatHint}></hinoki-chat>
    </div>`;
  }

  private decision(setUp: SetUp, own: SetUpSeat, terms: OnlineTerms): TemplateResult {
    const text = translate(setUpText);
    const accepts = !this.unsent && (own.accepts || this.draft !== undefined);
    const closed = setUp.status !== "open" || this.link.status !== "open";
    const accept = (): void => {
      if (this.unsent) this.propose({ from: setUp.terms, terms: this.unsent });
      else this.link.send({ type: "accept-terms", revision: setUp.revision });
      this.unsent = undefined;
    };
    // On a phone this bar is always in sight, unlike a notice under the heading.
    const problem = this.link.status === "lost" ? translate(roomText).lost : this.problemText(setUp);
    return html`<div class="decision">
      <p role="status">
        <b>${termsText(terms)}</b>
        <span class=${problem ? "problem" : "muted"}
          >${problem ?? (this.unsent ? "" : this.statusText(setUp, own))}</span
        >
      </p>
      <div class="row">
        <button ?disabled=${closed} @click=${() => this.link.send({ type: "cancel" })}>
          ${accepts ? text.withdraw : text.cancel}
        </button>
        <button class="primary" ?disabled=${closed || accepts || !!this.secondLook.seen} @click=${accept}>
          ${text.accept}
        </button>
      </div>
    </div>`;
  }

  private statusText(setUp: SetUp, own: SetUpSeat): string {
    const text = translate(setUpText);
    const { name } = setUp.seats[setUp.seats[0] === own ? 1 : 0].player;
    const standpoint = standpointOf(setUp, own.player.id, this.present, this.draft !== undefined);
    switch (standpoint.says) {
      case "nothing":
        return "";
      case "starting":
        return text.starting;
      case "changedBy":
        return text.changedBy(name, standpoint.terms.map(termName).join(", "));
      default:
        return text[standpoint.says](name);
    }
  }

  private problemText({ problem }: SetUp): string | undefined {
    const text = translate(setUpText);
    if (!problem) return this.refusal && refusalText(this.refusal);
    const { reason, player } = problem;
    if (reason === "ratings-changed") return text[reason];
    if (reason === "not-enough-taler" || reason === "already-playing" || reason === "too-many-games")
      return text[reason](this.nameOf(player) ?? text.someone);
    return reason === "unknown-player" ? text.cannotStart : refusalText(reason);
  }

  private cancelled(): TemplateResult {
    const text = translate(setUpText);
    const name = this.nameOf(this.setUp?.cancelledBy);
    const why = name ? text.cancelledBy(name) : this.setUp ? text.expired : text.over;
    return html`<div role="alert">${noticeCard(text.cancelled, why, linkButton("/lobby", text.toLobby))}</div>
      ${this.chat.length > 0 && this.link.status !== "closed" ? html`<div class="last-words">${this.talk()}</div>` : nothing}`;
  }

  private nameOf(id: string | undefined): string | undefined {
    const seat = this.setUp?.seats.find(({ player }) => player.id === id);
    return seat && displayName(seat.player.name);
  }

  private propose({ from, terms }: Record<"from" | "terms", OnlineTerms>): void {
    if (this.link.send({ type: "change-terms", from, terms })) this.draft = terms;
  }

  private hear(message: MessageFromGame): void {
    switch (message.type) {
      case "set-up":
        this.present = message.present;
        return this.adopt(message.setUp);
      case "chat-log":
        // It follows every connection, and the answer to a change may have been lost with the last one.
        if (this.link.waiting.length === 0) this.draft = undefined;
        return void (this.chat = message.lines);
      case "chat":
        return void (this.chat = [...this.chat, message.line]);
      case "refused":
        this.draft = undefined;
        if (message.reason !== "stale" && message.reason !== "too-late") this.refusal = message.reason;
        return;
      case "noted":
        return this.hasWithdrawn ? navigate("/lobby", { replace: true }) : void refreshOpenGames();
      case "match":
        this.dispatchEvent(new Event("started"));
    }
  }

  private adopt(setUp: SetUp): void {
    const before = this.setUp;
    [this.setUp, this.refusal] = [setUp, undefined];
    if (this.draft && changedTerms(this.draft, this.ownSeat?.known ?? setUp.terms).length === 0)
      this.draft = undefined;
    this.hasWithdrawn ||=
      before?.status === "open" && !!this.ownSeat && setUp.cancelledBy === this.ownSeat.player.id;
    this.secondLook.follow(before, setUp, !!this.ownSeat?.accepts);
  }
}
