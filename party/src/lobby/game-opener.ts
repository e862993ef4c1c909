import type { MessageFromLobby, OnlineTerms } from "@hinoki-go/rules/protocol";
import { randomId } from "../protocol/room-names.js";
import type { AskSite, PairRefused } from "../protocol/site-requests.js";
import type { OpenSockets } from "../room/open-sockets.js";
import type { Storage } from "../room/storage.js";
import { ExpiringStore } from "./expiring-store.js";

interface Meeting {
  players: [string, string];
  terms: OnlineTerms;
  game?: string;
  /** The first player accepts the terms, and the second is not called but finds the game waiting. */
  byName?: boolean;
  /** How long a player who is not here is still called on coming back. */
  patience?: number;
}

/** Opens a game's set-up and calls its players there. A call is kept until it is answered: phones drop sockets. */
export class GameOpener {
  readonly calls: ExpiringStore<{ game: string; expires: number }>;

  constructor(
    private readonly sockets: OpenSockets<MessageFromLobby>,
    private readonly askSite: AskSite,
    storage: Storage,
  ) {
    this.calls = new ExpiringStore(storage, "call:");
  }

  async open({
    players,
    terms,
    game: proposed = randomId(),
    byName,
    patience = 60_000,
  }: Meeting): Promise<PairRefused | undefined> {
    const accepted = byName ? [players[0]] : [];
    const answer = await this.askSite({ type: "create-game", game: proposed, players, terms, accepted });
    if (!answer.ok) return answer;
    const { game = proposed } = answer;
    const called = byName ? accepted : players;
    await Promise.all(
      called.map((player) => this.calls.put(player, { game, expires: Date.now() + patience })),
    );
    for (const player of called) this.sockets.tell(player, { type: "game", id: game });
    return undefined;
  }
}
