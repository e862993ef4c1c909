import type { PublicPlayer } from "@hinoki-go/rules/match";
import { DEFAULT_TERMS, type LobbyRefusal, type MessageFromLobby } from "@hinoki-go/rules/protocol";
import { randomId } from "../protocol/room-names.js";
import type { PairRefused } from "../protocol/site-requests.js";
import type { Storage } from "../room/storage.js";
import { ExpiringStore } from "./expiring-store.js";
import type { GameOpener } from "./game-opener.js";

const LIFETIME = 7 * 24 * 3_600_000;
/** The inviter is often in another app, sending the link. */
const INVITER_PATIENCE = 25 * 60_000;

interface Invitation {
  by: PublicPlayer;
  expires: number;
  /** The friend who took it up, for whom the link goes on leading to the game. */
  taken?: { by: string; game: string; created: boolean };
}

/** Links that invite one friend to a game. A player has one open at a time. */
export class Invitations {
  readonly stored: ExpiringStore<Invitation>;

  constructor(
    storage: Storage,
    private readonly opener: GameOpener,
  ) {
    this.stored = new ExpiringStore(storage, "invitation:");
  }

  async codeFor(player: PublicPlayer, now: number): Promise<string> {
    const [code = randomId()] = this.stored.keysWhere(({ by, taken }) => by.id === player.id && !taken);
    await this.stored.put(code, { by: player, expires: now + LIFETIME });
    return code;
  }

  read(code: string, reader: string, now: number): MessageFromLobby | LobbyRefusal {
    const { by, taken } = this.stored.get(code, now) ?? {};
    if (taken?.created && (reader === taken.by || reader === by?.id)) return { type: "game", id: taken.game };
    if (by?.id === reader) return "yourself";
    return by && (!taken || taken.by === reader) ? { type: "invited", by } : "no-invitation";
  }

  async accept(
    code: string,
    friend: string,
    now: number,
  ): Promise<MessageFromLobby | LobbyRefusal | PairRefused | undefined> {
    const reading = this.read(code, friend, now);
    const invitation = this.stored.get(code, now);
    if (!invitation || typeof reading === "string" || reading.type !== "invited") return reading;
    // Taken before the site is asked, so that a second friend is refused and a second try gives the same game.
    const taken = invitation.taken ?? { by: friend, game: randomId(), created: false };
    await this.stored.put(code, { ...invitation, taken });
    const players: [string, string] = [invitation.by.id, friend];
    const refusal = await this.opener.open({
      players,
      terms: DEFAULT_TERMS,
      game: taken.game,
      patience: INVITER_PATIENCE,
    });
    await this.stored.put(code, { ...invitation, taken: refusal ? undefined : { ...taken, created: true } });
    return refusal;
  }

  async update(player: PublicPlayer, now: number): Promise<void> {
    for (const code of this.stored.keysWhere(({ by }) => by.id === player.id)) {
      const invitation = this.stored.get(code, now);
      if (invitation) await this.stored.put(code, { ...invitation, by: player });
    }
  }

  forget(player: string): Promise<void> {
    return this.stored.remove(this.stored.keysWhere(({ by }) => by.id === player));
  }
}
