import type { RoomClient, RoomStatus } from "@hinoki-go/board-element/room-client";
import type { MessageFromLobby, MessageToLobby, Wishes } from "@hinoki-go/party/protocol";
import type { ReactiveControllerHost } from "lit";
import { fetchOwnTicket, fetchTicket, session } from "../account/session.js";
import { navigate } from "../navigation.js";
import { connectTo } from "../rooms/connect.js";
import { siteSounds } from "../view/site-sounds.js";
import { watch, watchable } from "../watch.js";
import { refreshOpenGames, search } from "../your-turn/open-games.js";
import {
  challengesTo,
  EMPTY_LOBBY,
  evolveLobby,
  livePostings,
  refusalKey,
  waitsBy,
  type LobbyState,
} from "./lobby-state.js";
import { SharedSocket } from "./shared-socket.js";

/** A call mostly follows the end of a search in a moment, for which the bar above the page should not go and come back. */
const BAR_STAYS_MS = 1500;
const NOTICE_MS = 8000;
/** After a longer cut, whoever was challenged has turned to something else. */
const COMMAND_HELD_MS = 60_000;
/** While the player waits for nothing. It is below the minute after which proxies drop an idle connection. */
const IDLE_PING_MS = 40_000;
const ASK_AGAIN_MS = 2000;
/** After one of these, the player expects to be taken to a game. */
const LEADS_TO_GAME = ["accept", "take-challenge", "challenge-by-name", "accept-invitation"];

type PassedOn = MessageFromLobby | { type: "status"; status: RoomStatus };

/** What just came to nothing. */
export type Notice = Extract<MessageFromLobby, { type: "unanswered" }> | { type: "refusal"; key: string };

interface LobbyListener {
  /** Gets the answers to this tab's messages. Returns true for a refusal that it shows itself. */
  hear(message: MessageFromLobby): boolean | void;
  showsLists?: boolean;
  /** The page has served its purpose once there is a game. */
  replacesPage?: boolean;
}

/** The player's presence in the lobby, on every page. One tab holds the socket, and passes on what it hears. */
export class LobbyLink {
  notice: Notice | undefined;
  status: RoomStatus = "connecting";
  private room: RoomClient<MessageFromLobby, MessageToLobby> | undefined;
  private readonly current = watchable(EMPTY_LOBBY);
  private page?: LobbyListener;
  private player = session.player?.id;
  /** What this connection has asked for. Undefined until the lobby has answered. */
  private followsLists: boolean | undefined;
  private expectsGame = false;
  private noticeEnds?: ReturnType<typeof setTimeout>;
  private readonly socket = new SharedSocket<PassedOn, [LobbyState, RoomStatus]>(
    new BroadcastChannel("hinoki:lobby"),
    {
      connect: () => this.connect(),
      disconnect: () => this.disconnect(),
      state: () => [this.state, this.status],
      adopt: ([state, status]) => this.show(state, status),
      hear: (message) => this.receivePassedOn(message),
      needsChanged: () => this.askForLists(),
    },
  );

  readonly subscribe = this.current.subscribe;

  constructor() {
    session.subscribe(() => this.followAccount());
    document.addEventListener("visibilitychange", () => document.hidden || this.socket.look());
    addEventListener("pageshow", () => this.followAccount());
    addEventListener("pagehide", () => {
      this.socket.need(false);
      this.socket.leave();
    });
    this.followAccount();
  }

  get state(): LobbyState {
    return this.current.get();
  }

  get waiting(): MessageToLobby[] {
    return this.room?.waiting ?? [];
  }

  get refused(): MessageToLobby | undefined {
    return this.room?.refused;
  }

  /** While `host` is on the page, a visitor is a guest, and goes straight to a game that is found. */
  attend(host: ReactiveControllerHost, listener: LobbyListener): void {
    watch(host, this);
    host.addController({
      hostConnected: () => {
        this.page = listener;
        this.followAccount();
      },
      hostDisconnected: () => {
        if (this.page !== listener) return;
        this.page = undefined;
        this.followAccount();
      },
    });
  }

  send(message: MessageToLobby): boolean {
    if (LEADS_TO_GAME.includes(message.type)) this.expectsGame = true;
    this.socket.take();
    return this.room?.send(message) ?? false;
  }

  seek(wishes: Wishes | undefined): void {
    this.show({ ...this.state, seeking: wishes });
    this.socket.take();
    // Each new connection sends the search itself.
    if (!wishes) this.send({ type: "stop-seeking" });
    else if (this.room?.status === "open") this.send({ type: "seek", wishes });
    this.endSearchBar();
  }

  private followAccount(): void {
    const { player } = session;
    if (this.player && this.player !== player?.id) {
      this.socket.leave();
      this.show(EMPTY_LOBBY, "connecting");
    }
    this.player = player?.id;
    if (this.page || (player && !player.banned)) this.socket.join();
    else this.socket.leave();
    this.socket.need(!!this.page?.showsLists);
  }

  private connect(): void {
    const room = connectTo<MessageFromLobby, MessageToLobby>("lobby", {
      query: "?presence",
      fetchTicket: (name) => (this.page ? fetchTicket(name) : fetchOwnTicket(name)),
      receive: (message, about) => message.type === "pong" || this.receiveOwn(message, about),
      changed: () => {
        // A tab that takes the socket over shows the old status until it has one of its own.
        const status = room.status === "connecting" ? this.status : room.status;
        if (status !== this.status) this.socket.passOn({ type: "status", status });
        this.show(this.state, status);
      },
      holdFor: ({ type }) => (type === "chat" ? undefined : COMMAND_HELD_MS),
      pingEvery: () => (this.followsLists || waitsBy(this.state) ? undefined : IDLE_PING_MS),
    });
    this.room = room;
  }

  private disconnect(): void {
    this.room?.leave();
    this.room = this.followsLists = undefined;
  }

  private askForLists(): void {
    const lists = this.socket.isNeeded;
    if (this.followsLists === undefined || this.followsLists === lists) return;
    this.followsLists = lists;
    this.room?.send({ type: "follow", lists });
  }

  /** What comes over this tab's own socket. */
  private receiveOwn(message: MessageFromLobby, about?: MessageToLobby): void {
    if (about?.type === "follow") {
      this.followsLists = !about.lists;
      return void setTimeout(() => this.askForLists(), ASK_AGAIN_MS);
    }
    const isAskedFor = message.type === "game" && this.expectsGame;
    const isNewChallenge =
      challengesTo(evolveLobby(this.state, message)).length > challengesTo(this.state).length;
    if (!isAskedFor) this.socket.passOn(message);
    if (message.type === "game") this.send({ type: "going" });
    if (isNewChallenge || (message.type === "game" && !isAskedFor)) siteSounds.play("stone");
    this.receive(message);
    if (message.type === "lobby") {
      this.followsLists = false;
      this.askForLists();
      if (this.state.seeking) this.send({ type: "seek", wishes: this.state.seeking });
    }
    const isShown = this.page?.hear(message);
    if (message.type !== "refused") return;
    this.expectsGame = false;
    if (!isShown) this.tell({ type: "refusal", key: refusalKey(this.state, message) });
  }

  private receivePassedOn(message: PassedOn): void {
    if (message.type === "status") return this.show(this.state, message.status);
    // Whether a search goes on after a cut is the holder's to say.
    if (message.type === "lobby") this.show({ ...this.state, seeking: undefined });
    this.receive(message);
  }

  /** What every tab does with a message. */
  private receive(message: MessageFromLobby): void {
    this.show(evolveLobby(this.state, message));
    if (message.type === "lobby" || message.type === "your-games-changed") void refreshOpenGames();
    if (message.type === "unanswered") this.tell(message);
    if (message.type === "game") this.follow(message.id);
  }

  /** Someone who is busy on another page is called, and not pulled away in the middle of a move. */
  private follow(game: string): void {
    const path = `/game/${game}`;
    if (this.page || this.expectsGame) {
      this.endSearchBar();
      if (location.pathname !== path) navigate(path, { replace: this.page?.replacesPage });
    } else void refreshOpenGames().then(() => search.set({ found: game }));
    this.expectsGame = false;
  }

  private stopWaiting(): void {
    if (this.state.seeking) return this.seek(undefined);
    for (const { id } of livePostings(this.state)) this.send({ type: "withdraw-challenge", id });
  }

  private tell(notice?: Notice): void {
    this.notice = notice;
    this.show(this.state);
    clearTimeout(this.noticeEnds);
    if (notice) this.noticeEnds = setTimeout(() => this.tell(), NOTICE_MS);
  }

  private show(next: LobbyState, status = this.status): void {
    const state = status === "banned" ? EMPTY_LOBBY : next;
    const by = waitsBy(state);
    if (by) search.set({ by, stop: () => this.stopWaiting() });
    else if (waitsBy(this.state)) setTimeout(() => this.endSearchBar(), this.page ? 0 : BAR_STAYS_MS);
    this.status = status;
    this.current.set(state);
  }

  private endSearchBar(): void {
    if (!waitsBy(this.state) && "stop" in (search.get() ?? {})) search.set(undefined);
  }
}

export const lobby = new LobbyLink();
