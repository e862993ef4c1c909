import type { ChatLine } from "@hinoki-go/rules/match";
import { html, nothing, type ReactiveController, type ReactiveElement, type TemplateResult } from "lit";
import { relationTo, session } from "../account/session.js";

const SHOWN_MS = 12_000;

/** On a phone the chat stands far below the board. While it is out of sight, a new line shows for a moment. */
export class ChatPeek implements ReactiveController {
  private known: ChatLine[] = [];
  private line: ChatLine | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly host: ReactiveElement,
    private readonly lines: () => ChatLine[] | undefined,
  ) {
    host.addController(this);
  }

  private get chat(): Element | null {
    return this.host.querySelector("hinoki-chat");
  }

  hostUpdate(): void {
    const { known } = this;
    const lines = (this.known = this.lines() ?? known);
    const line = lines.at(-1);
    // A whole log, as after each connection, is made of other objects, and is no news.
    const isAdded = known.length > 0 ? lines.includes(known.at(-1)!) : lines.length === 1;
    const isNews = line && isAdded && line !== known.at(-1);
    if (!isNews || !this.chat || line.from.id === session.player?.id || relationTo(line.from.id)) return;
    const { top, bottom } = this.chat.getBoundingClientRect();
    if (top < 0 || bottom > innerHeight) this.show(line);
  }

  render(): TemplateResult | typeof nothing {
    const { line } = this;
    if (!line || !this.known.includes(line)) return nothing;
    const open = (): void => {
      this.chat?.scrollIntoView({ block: "center" });
      this.show(undefined);
    };
    return html`<button class="chat-peek" @click=${open}>
      <span
        ><b><bdi>${line.from.name}</bdi></b> <bdi>${line.text}</bdi></span
      >
    </button>`;
  }

  private show(line: ChatLine | undefined): void {
    this.line = line;
    clearTimeout(this.timer);
    if (line) this.timer = setTimeout(() => this.show(undefined), SHOWN_MS);
    this.host.requestUpdate();
  }
}
