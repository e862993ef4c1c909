import type { Audience, Socket } from "../room/audience.js";
import type { Journal } from "./journal.js";
import type { Referee } from "./referee.js";
import { playerIds } from "./table.js";

/** A reload is not worth an event. */
const ABSENT_AFTER = 2000;

/** Whether the players are there, which matters under all terms but correspondence. */
export class Attendance {
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly audience: Pick<Audience<never>, "has" | "socketsOf">,
    private readonly journal: Journal,
    private readonly referee: Referee,
    /** Called when an absence may have lasted, to have `note` called for it in its turn. */
    private readonly lookAgain: () => void,
  ) {}

  /** The sockets that must not die unnoticed. */
  watched(): Socket[] {
    return this.expected.flatMap((id) => this.audience.socketsOf(id));
  }

  /** Whether a game may begin for this player now. Someone who had gone would lose a live one unawares. */
  readonly isReady = (player: string): boolean => {
    return this.audience.has(player) || !this.expected.includes(player);
  };

  /** Tells the match who is there. Arrivals count at once, absences only once they have `lasted`. */
  async note(now: number, lasted: boolean): Promise<void> {
    const { table, match } = this.journal.state ?? {};
    if (!table?.players || !match || match.result || this.expected.length === 0) return;
    for (const color of ["black", "white"] as const) {
      const connected = this.audience.has(table.players[color].id);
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
    const table = this.journal.state?.table;
    return table && table.setUp.terms.time.type !== "correspondence" ? playerIds(table) : [];
  }
}
