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
import { Absences } from "./absences.js";
import { OpenChallenges } from "./open-challenges.js";
import { Invitations } from "./invitations.js";
import { Pairing } from "./pairing.js";
import { LobbyLists } from "./lobby-lists.js";
import { GameOpener } from "./game-opener.js";

const SWEEP_EVERY = 3_600_000;
/** How long what a player waits for outlasts their last socket: for a reload, and for the lobby's own restart. */
const PATIENCE = { reload: 15_000, restart: 60_000 };
/** Pings are nearly all that presence costs, so a socket that does not follow the lists sends fewer. */
const PRESENCE_LEEWAY = 30_000;
const NO_LISTS = { people: [], games: [], chat: [], openChallenges: [] };
/** Messages that write, or make the site work, or show up on someone else's screen. */
const COSTLY: Partial<Record<MessageToLobby["type"], "challenges" | "changes">> = {
  challenge: "challenges",
  "challenge-by-name": "challenges",
  "accept-invitation": "challenges",
  invite: "challenges",
  "post-challenge": "challenges",
  "take-challenge": "challenges",
  "withdraw-challenge": "changes",
  follow: "changes",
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
  private readonly opener = new GameOpener(this.sockets, this.askSite, this.room.storage, (player) =>
    this.withdrawLive(player),
  );
  private readonly pairing = new Pairing(this.sockets, this.askSite, this.lists, this.opener);
  private readonly invitations = new Invitations(this.room.storage, this.opener);
  private readonly absences = new Absences((player) => this.gone(player));
  private readonly openChallenges: OpenChallenges = new OpenChallenges({
    storage: this.room.storage,
    sockets: this.sockets,
    askSite: this.askSite,
    lists: this.lists,
    opener: this.opener,
    isAround: (player) => this.sockets.has(player) || this.absences.has(player),
  });
  /** The players who came with `?presence`, and so get the time for a reload. */
  private readonly awaited = new Set<string>();
  private sweptAt = 0;

  protected async load(): Promise<void> {
    await Promise.all([this.chat.load(), this.opener.calls.load(), this.invitations.stored.load()]);
    for (const player of await this.openChallenges.load())
      if (!this.sockets.has(player)) this.absences.begin(player, PATIENCE.restart);
  }

  protected hasPlaceFor(): boolean {
    return this.sockets.size < LIMITS.lobbySockets;
  }

  protected watched(): Socket[] {
    return this.sockets.all();
  }

  protected override leeway(socket: Socket): number {
    return this.lists.isFollowedBy(socket) ? 0 : PRESENCE_LEEWAY;
  }

  protected override needsReceipt(message: MessageToLobby): boolean {
    return message.type !== "follow" && super.needsReceipt(message);
  }

  protected joined(socket: Socket, now: number, _seen?: number, isPresence = false): void {
    const you = socket.state;
    if (!you) return;
    this.absences.end(you.id);
    if (isPresence) this.awaited.add(you.id);
    this.lists.follow(socket, !isPresence);
    const lists = isPresence ? NO_LISTS : this.wholeLists();
    const posted = this.openChallenges.postedBy(you.id);
    const call = this.opener.calls.get(you.id, now);
    this.sockets.send([socket], { type: "lobby", now, you, ...lists, posted, called: call && true });
    this.sockets.send([socket], this.pairing.stateOf(you.id));
    if (call) this.sockets.send([socket], { type: "game", id: call.game });
    this.lists.notePerson(you.id);
    void this.lists.refreshIfStale(now);
  }

  protected left({ id }: PublicPlayer): void {
    if (this.awaited.has(id)) this.absences.begin(id, PATIENCE.reload);
    else this.gone(id);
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
    const answer = allowed ? await this.act(message, socket, player, now) : "too-fast";
    if (!answer) return undefined;
    if (typeof answer === "string") return { type: "refused", reason: answer };
    if (!("type" in answer)) return { type: "refused", reason: answer.reason, player: answer.player };
    return void this.sockets.send([socket], answer);
  }

  protected async told(request: RoomRequest, now: number): Promise<object | void> {
    switch (request.type) {
      case "game-started":
        this.lists.noteGame(request.game.id, request.game);
        if (!isLive(request.game.terms)) return;
        await Promise.all([request.game.black, request.game.white].map(({ id }) => this.withdrawLive(id)));
        return;
      case "game-ended":
        return this.lists.noteGame(request.game);
      case "games-changed":
        for (const player of request.players) this.sockets.tell(player, { type: "your-games-changed" });
        return;
      case "who-is-here":
        await this.lists.refreshIfStale(now);
        return this.lists.whoIsHere();
      case "posted-by":
        return { challenges: this.openChallenges.postedBy(request.player) };
      case "player-changed": {
        const { player } = request;
        if (this.sockets.has(player.id)) this.lists.notePerson(player.id);
        this.lists.rename(player);
        this.pairing.update(player);
        await this.openChallenges.update(player);
        await this.invitations.update(player, now);
        if (await this.chat.rename(player))
          this.lists.tellFollowers({ type: "chat-log", lines: this.chat.lines });
        return;
      }
      case "blocked":
        return this.pairing.decline(request.by, request.player);
      case "evict":
        if (request.deleted) this.lists.rename({ id: request.player, name: DELETED_NAME });
        this.pairing.withdraw(request.player);
        await this.openChallenges.forget(request.player);
        await this.invitations.forget(request.player);
        if (await this.chat.forget(request.player))
          this.lists.tellFollowers({ type: "chat-log", lines: this.chat.lines });
        return;
      case "ping":
        await this.openChallenges.sweep(now);
        if (Math.abs(now - this.sweptAt) < SWEEP_EVERY) return;
        this.sweptAt = now;
        await Promise.all([
          this.opener.calls.sweep(now),
          this.invitations.stored.sweep(now),
          this.receipts.sweep(now),
        ]);
    }
  }

  private wholeLists(): Omit<Extract<MessageFromLobby, { type: "lists" }>, "type"> {
    const { runningGames: games, openChallenges } = this.lists;
    return { people: this.sockets.players(), games, chat: this.chat.lines, openChallenges };
  }

  private gone(player: string): void {
    this.awaited.delete(player);
    this.pairing.withdraw(player);
    this.openChallenges
      .withdrawLive(player)
      .catch((error: unknown) => console.error(`A challenge was not withdrawn: ${String(error)}`));
  }

  private withdrawLive(player: string): Promise<void> {
    this.pairing.withdrawLive(player);
    return this.openChallenges.withdrawLive(player);
  }

  private async act(
    message: MessageToLobby,
    socket: Socket,
    player: PublicPlayer,
    now: number,
  ): Promise<MessageFromLobby | LobbyRefusal | PairRefused | void> {
    const { id, name } = player;
    switch (message.type) {
      case "chat": {
        const line = { from: { id, name }, text: message.text, at: now };
        await this.chat.add(line);
        return this.lists.tellFollowers({ type: "chat", line });
      }
      case "challenge":
        return this.pairing.challenge(player, message.player);
      case "accept":
        return this.pairing.accept(id, message.player);
      case "decline":
        return this.pairing.decline(id, message.player);
      case "challenge-by-name":
        return this.pairing.challengeByName(id, message.name, message.terms);
      case "post-challenge":
        return this.openChallenges.post(player, message, now);
      case "take-challenge":
        return this.openChallenges.take(player, message.id, now);
      case "withdraw-challenge":
        return this.openChallenges.withdraw(id, message.id, now);
      case "follow":
        this.lists.follow(socket, message.lists);
        // At once, so that no change is sent between the lists' making and their sending.
        return message.lists
          ? this.sockets.send([socket], { type: "lists", ...this.wholeLists() })
          : undefined;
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
