import type { PublicPlayer } from "@hinoki-go/rules/match";
import {
  MessageToStudy,
  packRecord,
  STUDY_LIMITS,
  type MessageFromStudy,
  type Refused,
  type Roles,
  type StudyRefusal,
} from "@hinoki-go/rules/protocol";
import type * as Party from "partykit/server";
import { RateLimit } from "../protocol/rate-limit.js";
import type { RoomRequest } from "../protocol/room-requests.js";
import { admitRequest, admitSocket } from "../room/admission.js";
import { ChatLog } from "../room/chat-log.js";
import { JobQueue } from "../room/job-queue.js";
import type { Socket } from "../room/open-sockets.js";
import { Room } from "../room/room.js";
import { Audience } from "./audience.js";
import { decide, edited, mayEdit, withName, withoutEditor, type StudyChange } from "./decide.js";
import { SLEEP_AFTER, StudyStore } from "./study-store.js";

const COMPACT_AFTER_REFUSALS = 100;

const logError = (error: unknown): void => console.error(`A study's room failed: ${String(error)}`);

/** One study, for as long as it is in use. The site has it before and after, and a copy meanwhile. */
export default class StudyRoom extends Room<MessageToStudy, MessageFromStudy> {
  static onBeforeConnect(request: Party.Request, lobby: Party.Lobby): Promise<Party.Request | Response> {
    return admitSocket(request, lobby, `study/${lobby.id}`);
  }

  static onBeforeRequest(request: Party.Request, lobby: Party.Lobby): Promise<Party.Request | Response> {
    return admitRequest(request, lobby, `study/${lobby.id}`);
  }

  protected readonly schema = MessageToStudy;
  protected override readonly messageLength = STUDY_LIMITS.messageLength;
  private readonly commands = new RateLimit(STUDY_LIMITS.commands);
  private readonly allCommands = new RateLimit(STUDY_LIMITS.allCommands);
  private readonly queue = new JobQueue();
  private readonly studyStore = new StudyStore(this.room.storage);
  private readonly chat = new ChatLog(this.room.storage, "chat");
  private readonly audience = new Audience(this.sockets, this.studyStore, this.chat);
  /** From the address of whatever came last: PartyKit's own `id` throws in a room that an alarm woke. */
  private id = "";
  private refusals = 0;

  override onConnect(connection: Party.Connection, context: Party.ConnectionContext): void {
    this.noteId(context.request);
    super.onConnect(connection, context);
  }

  override onRequest(request: Party.Request): Promise<Response> {
    this.noteId(request);
    return super.onRequest(request);
  }

  override onClose(connection: Party.Connection): void {
    super.onClose(connection);
    this.audience.peopleChanged();
  }

  async onAlarm(): Promise<void> {
    if (!this.readable) throw new Error("The room's storage is from a newer release.");
    await this.studyStore.rearm();
    const { state } = this.studyStore;
    if (!state || Date.now() < state.usedAt + SLEEP_AFTER) return this.handOver().catch(logError);
    await this.sleep().catch(logError);
  }

  protected async load(): Promise<void> {
    await Promise.all([this.studyStore.load(), this.chat.load()]);
  }

  protected hasPlaceFor(player: PublicPlayer | undefined): boolean {
    const roles = this.studyStore.state?.roles;
    return this.sockets.size < STUDY_LIMITS.viewers || (!!roles && mayEdit(roles, player?.id));
  }

  protected watched(): Socket[] {
    return this.audience.withTickets;
  }

  protected joined(socket: Socket): void {
    const { state } = this.studyStore;
    if (state) this.audience.welcome(socket, state);
    const player = socket.state;
    this.queue
      .run(async () => {
        if (!this.sockets.includes(socket)) return;
        await this.wake();
        // The ticket makes up for a notice that was lost.
        if (player) await this.rename(player);
      })
      .catch(logError);
  }

  protected left({ id }: PublicPlayer): void {
    const roles = this.studyStore.state?.roles;
    this.audience.peopleChanged();
    // Their next page may be the list of their studies.
    if (roles && mayEdit(roles, id)) this.handOver().catch(logError);
  }

  protected async received(
    message: MessageToStudy,
    socket: Socket,
    now: number,
  ): Promise<Refused | undefined> {
    const player = socket.state;
    if (message.type === "ping") return undefined;
    if (!player) return { type: "refused", reason: "not-a-player" };
    const retryIn = message.type === "chat" ? 0 : this.waitOf(player.id, now);
    if (retryIn > 0) return { type: "refused", reason: "too-fast", detail: "Too many edits.", retryIn };
    const reason = await this.queue.run(() => this.act(message, player, now));
    return reason && { type: "refused", reason };
  }

  protected async told(request: RoomRequest): Promise<void> {
    await this.queue.run(async () => {
      if (request.type === "erase") await this.erase();
      if (request.type === "player-changed") await this.rename(request.player);
      if (request.type === "blocked") await this.part(request.by, request.player);
      if (request.type === "evict" || request.type === "leave") await this.wake();
      if (request.type === "evict") await this.evict(request.player, !!request.deleted);
      if (request.type === "leave") await this.changeRoles((roles) => withoutEditor(roles, request.player));
    });
    if (["hand-over", "evict", "leave"].includes(request.type)) await this.handOver();
  }

  private noteId({ url }: { url: string }): void {
    this.id = new URL(url).pathname.split("/")[3];
  }

  /** Viewers' attempts do not count against what all editors share. */
  private waitOf(player: string, now: number): number {
    const roles = this.studyStore.state?.roles;
    if (!roles || !mayEdit(roles, player)) return 0;
    const wait = Math.max(this.commands.wait(player, now), this.allCommands.wait("", now));
    if (wait === 0) {
      this.commands.allows(player, now);
      this.allCommands.allows("", now);
    }
    return wait;
  }

  private async act(
    message: Exclude<MessageToStudy, { type: "ping" }>,
    player: PublicPlayer,
    now: number,
  ): Promise<StudyRefusal | undefined> {
    const { state } = this.studyStore;
    if (!state) return "unavailable";
    if (message.type === "chat") {
      // The site has to know who has left words here.
      if (!this.chat.lines.some(({ from }) => from.id === player.id)) await this.studyStore.write();
      return void (await this.audience.say(player, message.text, now));
    }
    const change = decide(state, player.id, message, (id) => this.sockets.player(id));
    if (typeof change !== "string") return void (await this.make(change));
    if (change !== "not-an-editor" && ++this.refusals % COMPACT_AFTER_REFUSALS === 0)
      this.studyStore.compact();
    return change;
  }

  private make(change: StudyChange): Promise<void> {
    return this.studyStore.write(change, (state) => this.audience.announce(change, state));
  }

  private async changeRoles(change: (roles: Roles) => Roles): Promise<void> {
    const before = this.studyStore.state?.roles;
    const roles = before && change(before);
    if (roles && JSON.stringify(roles) !== JSON.stringify(before)) await this.make({ type: "roles", roles });
  }

  private async rename(player: PublicPlayer): Promise<void> {
    await this.changeRoles((roles) => withName(roles, player));
    if (await this.chat.rename(player)) this.audience.chatLog();
    this.audience.peopleChanged();
  }

  /** A block between the owner and an editor ends the right. Whom the owner blocks, the site lets back only to watch. */
  private async part(by: string, player: string): Promise<void> {
    const owner = this.studyStore.state?.roles.owner.id;
    if (owner !== by && owner !== player) return;
    await this.changeRoles((roles) => withoutEditor(roles, owner === by ? player : by));
    if (owner === by) for (const socket of this.sockets.socketsOf(player)) this.close(socket, "blocked");
  }

  private async evict(player: string, deleted: boolean): Promise<void> {
    for (const socket of this.sockets.socketsOf(player)) this.close(socket, "evicted");
    if (await this.chat.forget(player)) this.audience.chatLog();
    await this.changeRoles((roles) => withoutEditor(roles, player));
    const { state } = this.studyStore;
    // A banned player's study is kept, and the site lets nobody in.
    if (state?.roles.owner.id === player) this.closeAll("gone");
    const name = state?.players?.black === player ? "PB" : state?.players?.white === player && "PW";
    if (!deleted || !name || !state?.record.root.properties[name]) return;
    await this.make(edited(state, [{ type: "set", id: 0, name, values: [] }]) as StudyChange);
    await this.studyStore.fold();
  }

  /** Fetches the study if the room does not have it, and welcomes those who waited. */
  private async wake(): Promise<void> {
    if (this.studyStore.state) return;
    try {
      const { study } = await this.askSite({ type: "load-study", study: this.id });
      if (!study) return this.closeAll("gone");
      await this.studyStore.open(this.id, study);
    } catch (error) {
      this.closeAll("unavailable");
      throw error;
    }
    for (const socket of this.sockets.all()) this.audience.welcome(socket, this.studyStore.state!);
  }

  /** Gives the site a copy if it lacks anything. Edits go on meanwhile, and what fails is tried again by the alarm. */
  private async handOver(always = false): Promise<void> {
    const { state } = this.studyStore;
    if (!state || (state.handed === state.revision && !always)) return;
    const { id, revision, record, focus, roles } = state;
    const { gone, closed } = await this.askSite({
      type: "store-study",
      study: id,
      revision,
      copy: { record: packRecord(record), focus },
      editors: roles.editors.map((each) => each.id),
      chatters: [...new Set(this.chat.lines.map(({ from }) => from.id))],
    });
    await this.queue.run(async () => {
      if (gone) return this.erase();
      if (!this.studyStore.state) return;
      for (const player of closed) await this.evict(player, false);
      await this.studyStore.note({ handed: Math.max(revision, this.studyStore.state.handed) });
      await this.receipts.sweep(Date.now());
    });
  }

  private async sleep(): Promise<void> {
    await this.handOver(true);
    await this.queue.run(async () => {
      const { state } = this.studyStore;
      if (state && (this.sockets.size > 0 || state.revision > state.handed))
        await this.studyStore.note({ usedAt: Date.now() });
      else await this.erase("unavailable");
    });
  }

  /** Someone may connect while the storage is being emptied. */
  private async erase(why: "gone" | "unavailable" = "gone"): Promise<void> {
    await this.studyStore.erase();
    await this.chat.load();
    this.closeAll(why);
  }

  private closeAll(why: "gone" | "unavailable"): void {
    for (const socket of this.sockets.all()) this.close(socket, why);
  }
}
