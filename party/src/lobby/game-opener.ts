import { isLive } from "@hinoki-go/rules/match";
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
  /** Those who accept the terms already. */
  accepted?: string[];
  /** Both, unless one is to find the game waiting. */
  called?: string[];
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
    /** The player has a live set-up, and looks no further. */
    private readonly foundLive: (player: string) => Promise<void>,
  ) {
    this.calls = new ExpiringStore(storage, "call:");
  }

  async open({
    players,
    terms,
    game: proposed = randomId(),
    accepted = [],
    called = players,
    patience = 60_000,
  }: Meeting): Promise<PairRefused | undefined> {
    const answer = await this.askSite({ type: "create-game", game: proposed, players, terms, accepted });
    if (!answer.ok) return answer;
    const { game = proposed } = answer;
    await Promise.all(
      called.map((player) => this.calls.put(player, { game, expires: Date.now() + patience })),
    );
    if (isLive(terms)) await Promise.all(players.map(this.foundLive));
    for (const player of called) this.sockets.tell(player, { type: "game", id: game });
    return undefined;
  }
}
