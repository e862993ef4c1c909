import type { ChatLine } from "@hinoki-go/rules/match";
import type { ReactiveControllerHost } from "lit";
import type { RoomState } from "../sources/source.js";

/** Whether the chat is showing in place of the move list, and what came while it was not. */
export class ChatTab {
  isOpen = false;
  /** What has been typed. It outlives a look at the moves, and a lost connection. */
  draft = "";
  /** Without those of muted people. Missing where there is no chat. */
  lines: ChatLine[] | undefined;
  private you: string | undefined;
  private readUntil = -Infinity;

  constructor(private readonly host: ReactiveControllerHost) {}

  get unread(): number {
    const lines = this.lines ?? [];
    // Whoever wrote a line had the chat open, also if that was on an earlier visit or another device.
    const answered = lines.map(({ from }) => from.id).lastIndexOf(this.you!);
    return lines.slice(answered + 1).filter(({ at }) => at > this.readUntil).length;
  }

  follow(room: RoomState | undefined, muted: readonly string[] | undefined): void {
    const lines = room?.chat;
    this.you = room?.you;
    this.lines = lines?.filter(({ from }) => !muted?.includes(from.id));
    if (this.isOpen) this.readUntil = lines?.at(-1)?.at ?? this.readUntil;
  }

  /** Puts a line that was refused back into the field. */
  takeBack(text: string): void {
    this.draft = `${text} ${this.draft}`.trim();
  }

  show(isOpen: boolean): void {
    this.isOpen = isOpen;
    this.host.requestUpdate();
  }
}
