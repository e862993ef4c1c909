import type { ChatLine } from "@hinoki-go/rules/match";
import type { ReactiveControllerHost } from "lit";

/** Whether the chat is showing in place of the move list, and what came while it was not. */
export class ChatTab {
  isOpen = false;
  /** What has been typed. It outlives a look at the moves, and a lost connection. */
  draft = "";
  private lines: ChatLine[] = [];
  private read = 0;

  constructor(private readonly host: ReactiveControllerHost) {}

  get unread(): number {
    return Math.max(0, this.lines.length - this.read);
  }

  follow(lines: ChatLine[] | undefined): void {
    this.lines = lines ?? [];
    if (this.isOpen) this.read = this.lines.length;
  }

  show(isOpen: boolean): void {
    this.isOpen = isOpen;
    this.host.requestUpdate();
  }
}
