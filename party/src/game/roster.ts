import { DELETED_NAME, type PublicPlayer } from "@hinoki-go/rules/match";
import { withRematch } from "./aftermath.js";
import type { RoomAnnouncer } from "./announcer.js";
import { seatedAs, withPlayer } from "./game-details.js";
import type { GameStore } from "./game-store.js";

/** Keeps what a game's room holds of people in step with their accounts. Call it from the room's queue. */
export class Roster {
  constructor(
    private readonly gameStore: GameStore,
    private readonly announcer: RoomAnnouncer,
  ) {}

  async updatePlayer(player: PublicPlayer, now: number): Promise<void> {
    const before = this.gameStore.state?.details;
    // Word that was on its way must not bring a deleted name back.
    if (!before || seatedAs(before, player.id)?.name === DELETED_NAME) return;
    await this.announcer.renameInChat(player);
    const details = withPlayer(before, player, now);
    if (details !== before) await this.gameStore.write({ details }, () => this.announcer.playersChanged());
  }

  async evict(id: string, deleted: boolean, now: number): Promise<void> {
    await this.announcer.forgetChat(id);
    const player = seatedAs(this.gameStore.state?.details, id);
    if (player && deleted) await this.updatePlayer({ ...player, name: DELETED_NAME }, now);
    const details = this.gameStore.state?.details;
    if (!player || !details || details.evicted.includes(id)) return;
    const open = details.rematch?.game ? details : withRematch(details, {});
    await this.gameStore.write({ details: { ...open, evicted: [...details.evicted, id] } }, () =>
      this.announcer.rematch(),
    );
  }

  /** The site knows the two players, but has to be told who else has left words here. */
  async noteChatters(): Promise<void> {
    const details = this.gameStore.state?.details;
    const players = this.announcer.chatters;
    if (!details || players.every((id) => details.chatters?.players.includes(id))) return;
    await this.gameStore.write({ details: { ...details, chatters: { players, reported: false } } });
  }
}
