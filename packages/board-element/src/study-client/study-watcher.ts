import {
  unpackRecord,
  type Focus,
  type MessageFromStudy,
  type MessageToStudy,
  type PackedRecord,
} from "@hinoki-go/rules/protocol";
import { applyEdits, type GameRecord } from "@hinoki-go/rules/record";
import { RoomClient, type RoomClientOptions, type RoomStatus } from "../room-client/room-client.js";

type RoomOptions = RoomClientOptions<MessageFromStudy, MessageToStudy>;

export interface StudyWatcherOptions extends Pick<RoomOptions, "WebSocket"> {
  /** The study's address, such as `https://go.example.org/study/ID`. */
  url: string;
  /** Anything has changed. */
  changed(): void;
}

/** Follows a study from any origin. It sends no cookie, and gets no names and no chat. */
export class StudyWatcher {
  readonly room: RoomClient<MessageFromStudy, MessageToStudy>;
  /** What the room has acknowledged. */
  protected stored: { number: number; record: GameRecord; focus: Focus } | undefined;

  constructor(
    private readonly watching: StudyWatcherOptions,
    { ticket, messageLength }: Pick<RoomOptions, "ticket" | "messageLength"> = {},
  ) {
    const { origin, pathname } = new URL(watching.url);
    const id = /([^/]*)\/?$/.exec(pathname)![1];
    this.room = new RoomClient({
      url: `${origin}/rooms/study/${id}`,
      WebSocket: watching.WebSocket,
      messageLength,
      ticket: async () => {
        if (this.status === "lost") this.askSite(`${origin}/api/studies/${id}`).catch(() => undefined);
        return ticket?.();
      },
      receive: (message, about) => {
        this.receive(message, about);
        if (message.type !== "pong") this.changed();
      },
      changed: () => this.changed(),
    });
  }

  /** Unless you have closed it, `closed` means that there is no such study, or no longer. */
  get status(): RoomStatus {
    return this.room.status;
  }

  /** Missing until it has arrived. A node keeps its id in every version, so a cursor follows with `in`. */
  get record(): GameRecord | undefined {
    return this.stored?.record;
  }

  /** What the presenter shows. */
  get focus(): Focus {
    return this.stored?.focus ?? { node: 0 };
  }

  close(): void {
    this.room.close();
  }

  protected changed(): void {
    this.watching.changed();
  }

  protected receive(message: MessageFromStudy, about?: MessageToStudy): void;
  protected receive(message: MessageFromStudy): void {
    const { stored } = this;
    if (message.type === "study") this.stored = { ...message, record: unpackRecord(message.record) };
    if (message.type === "focus" && stored) stored.focus = message.focus;
    if (message.type === "edited") {
      const record = stored?.number === message.number - 1 && applyEdits(stored.record, message.edits).record;
      if (record) this.stored = { ...message, record };
      else this.room.reconnect();
    }
  }

  /** A socket that fails does not say why. The site knows whether the study exists, and has a copy of its record. */
  private async askSite(address: string): Promise<void> {
    const response = await fetch(this.stored ? address : `${address}/record`, { credentials: "omit" });
    const copy = (await response.json()) as { error?: string; record?: PackedRecord; focus: Focus };
    if (this.status !== "lost") return;
    if (copy.error === "not-found") this.room.close();
    else if (copy.record)
      this.stored ??= { number: -1, record: unpackRecord(copy.record), focus: copy.focus };
    this.changed();
  }
}
