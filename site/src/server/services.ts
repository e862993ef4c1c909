import type { AskLobby, TellRoom } from "@hinoki-go/party/protocol";
import type { Game, Point } from "@hinoki-go/rules";
import type { MatchEvent } from "@hinoki-go/rules/match";
import type { Passwords } from "./accounts/passwords.js";
import type { SessionWatch } from "./accounts/session-watch.js";
import type { Database } from "./database/database.js";
import type { Turns } from "./games/turns.js";
import type { Heartbeat } from "./heartbeat.js";
import type { RateLimits } from "./http/rate-limits.js";
import type { Log } from "./log.js";
import type { Push } from "./push/push.js";
import type { Settings } from "./settings.js";

/** What the routes work with. All lasting state is in `db`, so several sites can serve side by side. */
export interface Services {
  settings: Settings;
  db: Database;
  log: Log;
  now(): number;
  limits: RateLimits;
  passwords: Passwords;
  sessionWatch: SessionWatch;
  settlements: Turns;
  push: Push;
  heartbeat: Heartbeat;
  /** Signs tickets, and the requests between site and rooms. */
  roomsSecret: string;
  tellRoom: TellRoom;
  askLobby: AskLobby;
  eventsOfRunningGame(id: string): Promise<MatchEvent[]>;
  deadStones(game: Game): Promise<Point[]>;
}
