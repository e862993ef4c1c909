import { isLive, DELETED_NAME, type PublicPlayer } from "@hinoki-go/rules/match";
import {
  LIMITS,
  MessageToLobby,
  type LobbyRefusal,
  type MessageFromLobby,
  type Refused,
} from "@hinoki-go/rules/protocol";
import type * as Party from "partykit/server";
import { RateLimit } from "../protocol/rate-limit.js";
import type { RoomRequest } from "../protocol/room-requests.js";
import type { PairRefused } from "../protocol/site-requests.js";
import type { Socket } from "../room/open-sockets.js";
import { ChatLog } from "../room/chat-log.js";
import { admitRequest, admitSocket } from "../room/admission.js";
import { Room } from "../room/room.js";
import { Invitations } from "./invitations.js";
import { Pairing } from "./pairing.js";
import { LobbyLists } from "./lobby-lists.js";
import { GameOpener } from "./game-opener.js";

const SWEEP_EVERY = 3_600_000;
/** Messages that write, or make the site work, or show up on someone else's screen. */
const COSTLY: Partial<Record<MessageToLobby["type"], "challenges" | "changes">> = {
  challenge: "challenges",
  "challenge-by-name": "challenges",
  "accept-invitation": "challenges",
  invite: "challenges",
  seek: "changes",
  "read-invitation": "changes",
};

/** The one room in which players meet. */
export default class LobbyRoom extends Room<MessageToLobby, MessageFromLobby> {
  static onBeforeConnect(request: Party.Request, lobby: Party.Lobby): Promise<Party.Request | Response> {
    return admitSocket(request, lobby, lobby.id === "lobby" ? "lobby" : "");
  }

  static onBeforeRequest(request: Party.Request, lobby: Party.Lobby): Promise<Party.Request | Response> {
    return admitRequest(request, lobby, lobby.id === "lobby" ? "lobby" : "");
  }

  protected readonly schema = MessageToLobby;
  private readonly rates = {
    challenges: new RateLimit(LIMITS.challenges),
    changes: new RateLimit(LIMITS.changes),
  };
  private readonly chat = new ChatLog(this.room.storage, "chat");
  private readonly lists = new LobbyLists(this.sockets, this.askSite);
  private readonly opener = new GameOpener(this.sockets, this.askSite, this.room.storage);
  private readonly pairing = new Pairing(this.sockets, this.askSite, this.lists, this.opener);
  private readonly invitations = new Invitations(this.room.storage, this.opener);
  private sweptAt = 0;

  protected async load(): Promise<void> {
    await Promise.all([this.chat.load(), this.opener.calls.load(), this.invitations.stored.load()]);
  }

  protected hasPlaceFor(): boolean {
    return this.sockets.size < LIMITS.lobbySockets;
  }

  protected watched(): Socket[] {
    return this.sockets.all();
  }

  protected joined(socket: Socket, now: number): void {
    const you = socket.state;
    if (!you) return;
    const lists = { people: this.sockets.players(), games: this.lists.runningGames, chat: this.chat.lines };
    const call = this.opener.calls.get(you.id, now);
    this.sockets.send([socket], { type: "lobby", now, you, ...lists, called: call && true });
    this.sockets.send([socket], this.pairing.stateOf(you.id));
    if (call) this.sockets.send([socket], { type: "game", id: call.game });
    this.lists.notePerson(you.id);
    void this.lists.refreshIfStale(now);
  }

  protected left({ id }: PublicPlayer): void {
    this.pairing.withdraw(id);
    this.lists.notePerson(id);
  }

  protected async received(
    message: MessageToLobby,
    socket: Socket,
    now: number,
  ): Promise<Refused | undefined> {
    const player = socket.state;
    if (!player) return undefined;
    const rate = COSTLY[message.type];
    const allowed = !rate || this.rates[rate].allows(player.id, now);
    const answer = allowed ? await this.act(message, player, now) : "too-fast";
    if (!answer) return undefined;
    if (typeof answer === "string") return { type: "refused", reason: answer };
    if (!("type" in answer)) return { type: "refused", reason: answer.reason, player: answer.player };
    return void this.sockets.send([socket], answer);
  }

  protected async told(request: RoomRequest, now: number): Promise<void> {
    switch (request.type) {
      case "game-started":
        if (isLive(request.game.terms)) {
          for (const { id } of [request.game.black, request.game.white]) this.pairing.withdrawLive(id);
        }
        return this.lists.noteGame(request.game.id, request.game);
      case "game-ended":
        return this.lists.noteGame(request.game);
      case "player-changed": {
        const { player } = request;
        if (this.sockets.has(player.id)) this.lists.notePerson(player.id);
        this.lists.rename(player);
        this.pairing.update(player);
        await this.invitations.update(player, now);
        if (await this.chat.rename(player))
          this.sockets.broadcast({ type: "chat-log", lines: this.chat.lines });
        return;
      }
      case "blocked":
        return this.pairing.decline(request.by, request.player);
      case "evict":
        if (request.deleted) this.lists.rename({ id: request.player, name: DELETED_NAME });
        await this.invitations.forget(request.player);
        if (await this.chat.forget(request.player))
          this.sockets.broadcast({ type: "chat-log", lines: this.chat.lines });
        return;
      case "ping":
        if (now - this.sweptAt < SWEEP_EVERY) return;
        this.sweptAt = now;
        await Promise.all([
          this.opener.calls.sweep(now),
          this.invitations.stored.sweep(now),
          this.receipts.sweep(now),
        ]);
    }
  }

  private async act(
    message: MessageToLobby,
    player: PublicPlayer,
    now: number,
  ): Promise<MessageFromLobby | LobbyRefusal | PairRefused | void> {
    const { id, name } = player;
    switch (message.type) {
      case "chat": {
        const line = { from: { id, name }, text: message.text, at: now };
        await this.chat.add(line);
        return this.sockets.broadcast({ type: "chat", line });
      }
      case "challenge":
        return this.pairing.challenge(player, message.player);
      case "accept":
        return this.pairing.accept(id, message.player);
      case "decline":
        return this.pairing.decline(id, message.player);
      case "challenge-by-name":
        return this.pairing.challengeByName(id, message.name, message.terms);
      case "seek":
        return this.pairing.seek(player, message.wishes, now);
      case "stop-seeking":
        return this.pairing.stopSeeking(id);
      case "invite":
        return { type: "invitation", code: await this.invitations.codeFor(player, now) };
      case "read-invitation":
        return this.invitations.read(message.code, id, now);
      case "accept-invitation":
        return this.invitations.accept(message.code, id, now);
      case "going":
        return this.opener.calls.remove([id]);
      case "ping":
        return this.lists.refreshIfStale(now);
    }
  }
}
