import type { RoomClient, RoomStatus } from "@hinoki-go/board-element/room-client";
import type { MessageFromLobby, MessageToLobby, Wishes } from "@hinoki-go/party/protocol";
import type { ReactiveControllerHost } from "lit";
import { lobbyText } from "../../language/en/lobby.js";
import { translate } from "../language.js";
import { navigate } from "../navigation.js";
import { connectTo } from "../rooms/connect.js";
import { refusalText } from "../rooms/text.js";
import { siteSounds } from "../view/site-sounds.js";
import { watch, watchable } from "../watch.js";
import { refreshOpenGames, search } from "../your-turn/open-games.js";
import { EMPTY_LOBBY, evolveLobby, isWaiting, refusalKey, type LobbyState } from "./lobby-state.js";

/** The lobby ends a search or a challenge first, and calls its players once the site has the game. */
const CALL_FOLLOWS_MS = 15_000;
/** It mostly takes a moment, for which the bar above the page should not go and come back. */
const BAR_STAYS_MS = 1500;
const NOTICE_MS = 8000;
/** After a longer cut, whoever was challenged has turned to something else. */
const COMMAND_HELD_MS = 60_000;

interface LobbyListener {
  /** Returns true for a refusal that it shows itself. */
  hear(message: MessageFromLobby): boolean | void;
  /** The page has served its purpose once there is a game. */
  replacesPage?: boolean;
}

/** The tab's one connection to the lobby. It lasts while a page shows the lobby, or the player waits for an opponent. */
export class LobbyLink {
  /** What just came to nothing, in words. */
  notice = "";
  room?: RoomClient<MessageFromLobby, MessageToLobby>;
  private readonly current = watchable(EMPTY_LOBBY);
  private page?: LobbyListener;
  private hasAccepted = false;
  private closing?: ReturnType<typeof setTimeout>;
  private noticeEnds?: ReturnType<typeof setTimeout>;

  readonly subscribe = this.current.subscribe;

  get state(): LobbyState {
    return this.current.get();
  }

  get status(): RoomStatus {
    return this.room?.status ?? "connecting";
  }

  /** Keeps the connection for as long as `host` is on the page. */
  attend(host: ReactiveControllerHost, listener: LobbyListener): void {
    watch(host, this);
    host.addController({
      hostConnected: () => {
        this.page = listener;
        clearTimeout(this.closing);
        this.room ??= this.connect();
      },
      hostDisconnected: () => {
        if (this.page !== listener) return;
        this.page = undefined;
        this.closeIfIdle();
      },
    });
  }

  send(message: MessageToLobby): boolean {
    if (message.type === "accept") this.hasAccepted = true;
    return this.room?.send(message) ?? false;
  }

  seek(wishes: Wishes | undefined): void {
    // Each new connection sends the search itself.
    if (this.status === "open") this.send(wishes ? { type: "seek", wishes } : { type: "stop-seeking" });
    this.show({ ...this.state, seeking: wishes });
    if (!wishes) search.set(undefined);
    this.closeIfIdle();
  }

  private connect(): RoomClient<MessageFromLobby, MessageToLobby> {
    return connectTo<MessageFromLobby, MessageToLobby>("lobby", {
      receive: (message) => message.type === "pong" || this.receive(message),
      changed: () => this.show(this.status === "banned" ? EMPTY_LOBBY : this.state),
      holdFor: ({ type }) => (type === "chat" ? undefined : COMMAND_HELD_MS),
    });
  }

  private closeIfIdle(): void {
    if (this.page || isWaiting(this.state)) return;
    this.room?.leave();
    this.room = undefined;
    this.hasAccepted = false;
    this.show(EMPTY_LOBBY);
  }

  private receive(message: MessageFromLobby): void {
    const before = this.state;
    this.show(evolveLobby(before, message));
    const { seeking } = this.state;
    if (message.type === "lobby" && seeking) this.send({ type: "seek", wishes: seeking });
    const isShown = this.page?.hear(message);
    if (message.type === "unanswered") this.tell(translate(lobbyText)[message.reason](message.by.name));
    if (message.type === "refused") {
      this.hasAccepted = false;
      if (!isShown) this.tell(refusalText(refusalKey(this.state, message)));
    }
    if (message.type === "game") this.follow(message.id);
    else if (isWaiting(before) && !isWaiting(this.state)) {
      clearTimeout(this.closing);
      this.closing = setTimeout(() => this.closeIfIdle(), CALL_FOLLOWS_MS);
    }
  }

  /** Someone who is busy on another page is called, and not pulled away in the middle of a move. */
  private follow(game: string): void {
    this.send({ type: "going" });
    const path = `/game/${game}`;
    if (this.page || this.hasAccepted) {
      this.endSearchBar();
      if (location.pathname !== path) navigate(path, { replace: this.page?.replacesPage });
    } else {
      if (this.state.seeking) this.seek(undefined);
      siteSounds.play("stone");
      void refreshOpenGames().then(() => search.set({ found: game }));
    }
    this.closeIfIdle();
  }

  private tell(notice: string): void {
    this.notice = notice;
    this.show(this.state);
    clearTimeout(this.noticeEnds);
    if (notice) this.noticeEnds = setTimeout(() => this.tell(""), NOTICE_MS);
  }

  private show(state: LobbyState): void {
    if (state.seeking) search.set({ stop: () => this.seek(undefined) });
    else if (this.state.seeking) setTimeout(() => this.endSearchBar(), this.page ? 0 : BAR_STAYS_MS);
    this.current.set(state);
  }

  private endSearchBar(): void {
    if (!this.state.seeking && "stop" in (search.get() ?? {})) search.set(undefined);
  }
}

export const lobby = new LobbyLink();
