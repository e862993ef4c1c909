import type { PublicPlayer } from "@hinoki-go/rules/match";
import { packRecord, STUDY_LIMITS, type MessageFromStudy } from "@hinoki-go/rules/protocol";
import type { ChatLog } from "../room/chat-log.js";
import type { OpenSockets, Socket } from "../room/open-sockets.js";
import { mayEdit, type StudyChange } from "./decide.js";
import type { StudyState, StudyStore } from "./study-store.js";

/** How long comings and goings are gathered. A crowd arriving would otherwise cost the square of its size. */
const GATHER_MS = { few: 100, crowd: 2000 };

/** Tells those who are in a study. A socket without a ticket gets the record and the focus, and nothing of people. */
export class Audience {
  private gathering?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly sockets: OpenSockets<MessageFromStudy>,
    private readonly studyStore: StudyStore,
    private readonly chat: ChatLog,
  ) {}

  get withTickets(): Socket[] {
    return this.sockets.all().filter(({ state }) => state);
  }

  welcome(socket: Socket, { number, record, focus, roles }: StudyState): void {
    const you = socket.state?.id;
    const study = { type: "study", number, record: packRecord(record), focus } as const;
    this.sockets.send([socket], you ? { ...study, you, roles } : study);
    this.peopleChanged();
    if (!you) return;
    this.chatLog([socket]);
    this.people([socket]);
  }

  announce(change: StudyChange, { number }: StudyState): void {
    if (change.type === "edited") {
      const { edits, focus, tag } = change;
      this.sockets.broadcast({ type: "edited", number, edits, focus, tag });
    } else this.sockets.send(change.type === "roles" ? this.withTickets : this.sockets.all(), change);
  }

  async say({ id, name }: PublicPlayer, text: string, at: number): Promise<void> {
    const line = { from: { id, name }, text, at };
    await this.chat.add(line);
    this.sockets.send(this.withTickets, { type: "chat", line });
  }

  chatLog(sockets = this.withTickets): void {
    this.sockets.send(sockets, { type: "chat-log", lines: this.chat.lines });
  }

  peopleChanged(): void {
    this.gathering ??= setTimeout(
      () => {
        this.gathering = undefined;
        this.people(this.withTickets);
      },
      GATHER_MS[this.sockets.size > STUDY_LIMITS.people ? "crowd" : "few"],
    );
  }

  /** Editors come first, and then those who have spoken, so that the owner finds them in any crowd. */
  private people(sockets: Socket[]): void {
    const roles = this.studyStore.state?.roles;
    if (!roles || sockets.length === 0) return;
    const players = this.sockets.players();
    const authors = new Set(this.chat.lines.map(({ from }) => from.id));
    const editors = players.filter(({ id }) => mayEdit(roles, id));
    const people = [...new Set([...editors, ...players.filter(({ id }) => authors.has(id)), ...players])];
    const count = players.length + this.sockets.size - this.withTickets.length;
    this.sockets.send(sockets, { type: "audience", people: people.slice(0, STUDY_LIMITS.people), count });
  }
}
