import type { PublicPlayer, Refusal, RoomRefusal } from "@hinoki-go/rules/match";
import type * as Party from "partykit/server";
import { randomId } from "../protocol/fields.js";
import { MessageToGame, type MessageFromGame, type SetUpAction } from "../protocol/game-messages.js";
import { LIMITS } from "../protocol/limits.js";
import { RateLimit } from "../protocol/rate-limit.js";
import type { RoomRequest } from "../protocol/room-requests.js";
import type { Socket } from "../room/audience.js";
import { admitRequest, admitSocket } from "../room/door.js";
import { Room } from "../room/room.js";
import { expiresAt, nextErrand } from "./agenda.js";
import { Announcer } from "./announcer.js";
import { Attendance } from "./attendance.js";
import { Errands } from "./errands.js";
import { Journal } from "./journal.js";
import { Referee } from "./referee.js";
import { decideRematch } from "./rematch.js";
import { decideSetUp, withoutAbsent } from "./set-up.js";
import { openTable, seatOf, withSetUp, type Table } from "./table.js";
import { Turns } from "./turns.js";

type Answer = Promise<Refusal | RoomRefusal | undefined>;

/** One game, from its set-up to the rematch. */
export default class GameRoom extends Room<MessageToGame, MessageFromGame> {
  static onBeforeConnect(request: Party.Request, lobby: Party.Lobby): Promise<Party.Request | Response> {
    return admitSocket(request, lobby, `game/${lobby.id}`);
  }

  static onBeforeRequest(request: Party.Request, lobby: Party.Lobby): Promise<Party.Request | Response> {
    return admitRequest(request, lobby, `game/${lobby.id}`);
  }

  protected readonly schema = MessageToGame;
  private readonly changes = new RateLimit(LIMITS.changes);
  private readonly turns = new Turns();
  private readonly journal = new Journal(this.room.storage);
  private readonly announcer = new Announcer(this.audience, this.journal, this.room.storage);
  private readonly referee = new Referee(this.journal, this.askSite, (events, from) =>
    this.announcer.events(events, from),
  );
  private readonly errands = new Errands({
    journal: this.journal,
    referee: this.referee,
    announcer: this.announcer,
    turns: this.turns,
    askSite: this.askSite,
    afterAnswer: () => this.advance(Date.now()),
  });
  private readonly attendance = new Attendance(this.audience, this.journal, this.referee, () =>
    this.advanceSoon(Date.now(), true),
  );

  async onAlarm(): Promise<void> {
    if (!this.readable) throw new Error("The room's storage is from a newer release.");
    await this.journal.rearm();
    await this.inTurn(() => this.advance(Date.now()));
    await this.errands.run();
  }

  protected async load(): Promise<void> {
    await Promise.all([this.journal.load(), this.announcer.load()]);
  }

  protected hasPlaceFor(player: PublicPlayer | undefined): boolean {
    return this.audience.size < LIMITS.spectators || this.announcer.players.includes(player?.id ?? "");
  }

  protected watched(): Socket[] {
    return this.attendance.watched();
  }

  protected joined(socket: Socket, now: number): void {
    if (!this.journal.state) return this.dismiss([socket]);
    this.announcer.welcome(socket);
    if (!this.announcer.players.includes(socket.state?.id ?? "")) return;
    this.referee.heard(now, true);
    this.advanceSoon(now);
  }

  protected left({ id }: PublicPlayer): void {
    if (!this.announcer.players.includes(id)) return;
    this.announcer.setUp();
    this.advanceSoon(Date.now());
  }

  protected async received(message: MessageToGame, socket: Socket, now: number): Promise<void> {
    const player = socket.state;
    const suspectsOutage = this.announcer.players.includes(player?.id ?? "") && this.referee.heard(now);
    if (message.type === "ping") {
      if (suspectsOutage && this.watched().length > 0) this.advanceSoon(now);
      return;
    }
    const reason = player ? await this.inTurn(() => this.act(message, player, now)) : "not-a-player";
    if (reason) this.audience.send([socket], { type: "refused", reason });
  }

  protected told(request: RoomRequest, now: number): Promise<void> {
    return this.inTurn(async () => {
      const table = this.journal.state?.table;
      if (request.type === "create" && !table) {
        const coin = crypto.getRandomValues(new Uint8Array(1))[0] % 2;
        await this.journal.write({ table: openTable(request, coin, now) });
      } else if (request.type === "evict" && table) {
        const { player } = request;
        await this.announcer.forgetChat(player);
        if (!this.announcer.players.includes(player)) return;
        if (!table.evicted.includes(player)) {
          await this.journal.write({ table: { ...table, evicted: [...table.evicted, player] } });
        }
        await this.advance(now);
      }
    });
  }

  /** Every change of state takes its turn here, and may leave something to ask of the site. */
  private async inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = await this.turns.take(job);
    void this.errands.run();
    return result;
  }

  private async act(message: MessageToGame, player: PublicPlayer, now: number): Answer {
    const { table, match } = this.journal.state ?? {};
    if (!table || message.type === "ping") return undefined;
    if (message.type === "chat") return void (await this.announcer.chat(player, message.text, now));
    if (!this.announcer.players.includes(player.id)) return "not-a-player";
    if (message.type === "change-terms" || message.type === "accept-terms" || message.type === "cancel") {
      return this.changes.allows(player.id, now)
        ? this.negotiate(table, player.id, message, now)
        : "too-fast";
    }
    const color = seatOf(table, player.id);
    if (!color) return "not-started";
    if (message.type === "rematch") {
      if (!match?.result) return "not-finished";
      if (!this.changes.allows(player.id, now)) return "too-fast";
      const canStart = this.announcer.players.every(this.attendance.isReady);
      const rematch = decideRematch(table.rematch, color, message.want, canStart ? randomId() : undefined);
      return void (await this.journal.write({ table: { ...table, rematch } }, () =>
        this.announcer.rematch(),
      ));
    }
    const caughtUp = await this.referee.catchUp(now);
    const refusal = await this.referee.apply({ ...message, color }, now);
    return refusal === "too-late" && !caughtUp ? "unavailable" : refusal;
  }

  private async negotiate(table: Table, player: string, action: SetUpAction, now: number): Answer {
    const setUp = decideSetUp(withoutAbsent(table.setUp, this.attendance.isReady), player, action);
    if (typeof setUp === "string") return setUp;
    await this.journal.write({ table: withSetUp(table, setUp, now) }, () => this.announcer.setUp());
    return undefined;
  }

  private advanceSoon(now: number, noteAbsence = false): void {
    this.inTurn(() => this.advance(now, noteAbsence)).catch((error: unknown) => console.error(String(error)));
  }

  /** Does whatever has become due without a player asking. */
  private async advance(now: number, noteAbsence = false): Promise<void> {
    await this.referee.catchUp(now);
    await this.attendance.note(now, noteAbsence);
    this.silence.start();
    const { state } = this.journal;
    if (!state) return;
    const { table, match } = state;
    const isOpen = !match && table.setUp.status === "open";
    const [evicted] = table.evicted;
    const color = seatOf(table, evicted);
    if (color && !match?.result) await this.referee.apply({ type: "resign", color }, now);
    else if (evicted && isOpen) await this.negotiate(table, evicted, { type: "cancel" }, now);
    else if (now < expiresAt(state)) return;
    else if (isOpen) {
      const expired = withSetUp(table, { ...table.setUp, status: "cancelled" }, now);
      await this.journal.write({ table: expired }, () => this.announcer.setUp());
    } else if (!nextErrand(state, now)) {
      await this.journal.erase();
      this.dismiss(this.audience.all());
    }
  }

  private dismiss(sockets: Socket[]): void {
    this.audience.send(sockets, { type: "gone" });
    for (const socket of sockets) this.close(socket, "gone");
  }
}
