import {
  LIMITS,
  type MessageToGame,
  type MessageToLobby,
  type MessageToStudy,
} from "@hinoki-go/party/protocol";
import type { ChatLine } from "@hinoki-go/rules/match";
import { css, html, type TemplateResult } from "lit";
import { customElement, property, query } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { roomText } from "../../language/en/rooms.js";
import { relationTo, session } from "../account/session.js";
import { icon } from "../icon.js";
import { currentLanguage, translate } from "../language.js";
import { SiteElement } from "../site-element.js";
import { watch } from "../watch.js";

const SHOWN_LINES = 200;

type Sent = MessageToGame | MessageToLobby | MessageToStudy;

interface ChatRoom {
  readonly waiting: Sent[];
  readonly refused: Sent | undefined;
  send(message: { type: "chat"; text: string }): boolean;
}

/** A room's chat, without the lines of those whom the player has muted or blocked. */
@customElement("hinoki-chat")
export class Chat extends SiteElement {
  static override styles = css`
    hinoki-chat {
      display: grid;
      grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
      gap: 0.75rem;
      min-height: 0;

      .lines {
        display: flex;
        flex-direction: column;
        gap: 0.35rem;
        overflow-y: auto;
        overscroll-behavior: contain;
      }
      p {
        flex: none;
        margin: 0;
        overflow: hidden;
        overflow-wrap: anywhere;

        &:first-of-type {
          margin-top: auto;
        }
      }
      p.nothing-yet {
        margin: auto;
        padding: 1rem;
        text-align: center;
      }
      time {
        margin-inline-end: 0.3em;
        font-size: 0.8rem;
        font-variant-numeric: tabular-nums;
      }
      b {
        margin-inline-end: 0.15em;
        font-weight: 600;
      }
      .own b {
        color: var(--go-accent);
      }
      form {
        display: flex;
        gap: 0.5rem;
      }
      input {
        flex: 1;
        width: 0;
      }
    }
  `;

  @property({ attribute: false }) lines: ChatLine[] = [];
  /** Stands in the log while it is empty. */
  @property() hint = "";
  /** Its unanswered lines change without it, so each render of the page renders the chat. */
  @property({ attribute: false, hasChanged: () => true }) room?: ChatRoom;

  @query(".lines") private log!: HTMLElement | null;
  @query("input") private field!: HTMLInputElement;
  private follows = true;
  private takenBack?: object;

  constructor() {
    super();
    watch(this, session);
  }

  protected override willUpdate(): void {
    const { log } = this;
    this.follows = !log || log.scrollHeight - log.scrollTop - log.clientHeight < 40;
  }

  protected override updated(): void {
    const refused = this.room?.refused;
    if (refused?.type === "chat" && refused !== this.takenBack) {
      this.takenBack = refused;
      this.field.value = `${refused.text} ${this.field.value}`.trim();
    }
    if (this.follows) this.log?.scrollTo({ top: this.log.scrollHeight });
  }

  protected override render(): TemplateResult {
    const text = translate(roomText);
    const clock = new Intl.DateTimeFormat(currentLanguage(), { timeStyle: "short" });
    const own = session.player?.id;
    const lines = this.lines.slice(-SHOWN_LINES).filter(({ from }) => !relationTo(from.id));
    const line = ({ from, text, at }: ChatLine): TemplateResult =>
      html`<p class=${from.id === own ? "own" : ""}>
        <time class="muted">${clock.format(at)}</time> <b><bdi>${from.name}</bdi></b> <bdi>${text}</bdi>
      </p>`;
    const unsent = (this.room?.waiting ?? []).flatMap((message) =>
      message.type === "chat"
        ? html`<p class="muted" aria-live="off">
            <bdi>${message.text}</bdi> <small>(${text.unsent})</small>
          </p>`
        : [],
    );
    return html`<div class="lines" role="log" aria-label=${text.chat} tabindex="0">
        ${lines.length + unsent.length > 0 ? [repeat(lines, (each) => each, line), unsent] : html`<p class="nothing-yet muted">${this.hint}</p>`}
      </div>
      <form @submit=${this.submit}>
        <input
          name="line"
          aria-label=${text.chatLine}
          placeholder=${text.chatLine}
          maxlength=${LIMITS.chatLength}
          autocomplete="off"
          enterkeyhint="send"
        />
        <button class="icon" aria-label=${text.send}>${icon("M5 12 3 4l18 8-18 8 2-8h7")}</button>
      </form>`;
  }

  private submit(event: SubmitEvent): void {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const text = String(new FormData(form).get("line")).trim();
    if (text && this.room?.send({ type: "chat", text })) form.reset();
    this.log?.scrollTo({ top: this.log.scrollHeight });
  }
}
