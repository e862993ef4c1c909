import { isLive } from "@hinoki-go/rules/match";
import type { OpenSockets, Socket } from "../room/open-sockets.js";
import type { GameStore } from "./game-store.js";
import type { RoomReferee } from "./referee.js";
import { playerIds } from "./game-details.js";

/** A reload is not worth an event. */
const ABSENT_AFTER = 2000;

/** Whether the players are there, which matters under all terms but correspondence. */
export class Presence {
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly sockets: Pick<OpenSockets<never>, "has" | "socketsOf">,
    private readonly gameStore: GameStore,
    private readonly referee: RoomReferee,
    /** Called when an absence may have lasted, to have `note` called for it in its turn. */
    private readonly lookAgain: () => void,
  ) {}

  /** The sockets that must not die unnoticed. */
  watched(): Socket[] {
    return this.expected.flatMap((id) => this.sockets.socketsOf(id));
  }

  readonly isHere = (player: string): boolean => this.sockets.has(player);

  /** Whether a game may begin for this player now. Someone who had gone would lose a live one unawares. */
  readonly isReady = (player: string): boolean => {
    return this.sockets.has(player) || !this.expected.includes(player);
  };

  /** Tells the match who is there. Arrivals count at once, absences only once they have `lasted`. */
  async note(now: number, lasted: boolean): Promise<void> {
    const { details, match } = this.gameStore.state ?? {};
    if (!details?.players || !match || match.result || this.expected.length === 0) return;
    for (const color of ["black", "white"] as const) {
      const connected = this.sockets.has(details.players[color].id);
      if (connected || lasted) await this.referee.apply({ type: "presence", color, connected }, now);
      else if (match.away[color] === undefined) {
        this.timer ??= setTimeout(() => {
          this.timer = undefined;
          this.lookAgain();
        }, ABSENT_AFTER);
      }
    }
  }

  private get expected(): string[] {
    const details = this.gameStore.state?.details;
    return details && isLive(details.setUp.terms) ? playerIds(details) : [];
  }
}
