import type { MessageFromLobby, MessageToLobby, Wishes } from "@hinoki-go/party/protocol";
import type { ReactiveControllerHost } from "lit";
import { navigate } from "../navigation.js";
import { RoomLink } from "../rooms/room-link.js";
import { EMPTY_LOBBY, evolveLobby } from "./lobby-state.js";

/** The connection to the lobby: keeps its state, keeps a search going across reconnections, and follows a call to a game. */
export class LobbyLink extends RoomLink<MessageFromLobby, MessageToLobby> {
  state = EMPTY_LOBBY;
  /** Set from the click on, even before the socket is open. */
  seeking?: Wishes;

  constructor(
    host: ReactiveControllerHost,
    hear: (message: MessageFromLobby) => void,
    { replacesPage = false } = {},
  ) {
    super(
      host,
      () => "lobby",
      (message) => {
        if (message.type === "game") {
          this.send({ type: "going" });
          return navigate(`/game/${message.id}`, { replace: replacesPage });
        }
        if (message.type === "lobby" && this.seeking) this.send({ type: "seek", wishes: this.seeking });
        if (message.type === "refused" && message.reason === "already-playing") this.seeking = undefined;
        if (message.type === "yours" && (message.seek ?? this.state.seek))
          this.seeking = message.seek?.wishes;
        this.state = evolveLobby(this.state, message);
        hear(message);
        host.requestUpdate();
      },
    );
  }

  seek(wishes: Wishes | undefined): void {
    this.seeking = wishes;
    this.send(wishes ? { type: "seek", wishes } : { type: "stop-seeking" });
    this.host.requestUpdate();
  }
}
