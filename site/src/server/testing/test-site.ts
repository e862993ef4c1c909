// The site's API in the test's own process, on a real database file, with a clock to set and rooms that only listen.
import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  DEFAULT_TERMS,
  signRequest,
  SITE_PATH,
  type OnlineTerms,
  type RoomRequest,
} from "@hinoki-go/party/protocol";
import type { MatchEvent } from "@hinoki-go/rules/match";
import { Passwords } from "../accounts/passwords.js";
import { SessionWatch } from "../accounts/session-watch.js";
import { createApp } from "../app.js";
import { openDatabase, type Database } from "../database/database.js";
import { Turns } from "../games/turns.js";
import { Heartbeat } from "../heartbeat.js";
import { RateLimits } from "../http/rate-limits.js";
import { createLog } from "../log.js";
import { Push } from "../push/push.js";
import type { Services } from "../services.js";
import { readSettings, type Settings } from "../settings.js";
import { playMatch, type Story } from "./matches.js";
import { Visitor } from "./visitor.js";

export const MIGRATIONS = join(import.meta.dirname, "../../../drizzle");
export const SECRET = "a secret for tests only";

export interface TestOptions {
  env?: Record<string, string>;
  pauseOfPush?: (ms: number) => Promise<unknown>;
  lockTimeoutMs?: number;
  acceptsPush?: (endpoint: string) => boolean;
}

class TestSite {
  time = Date.UTC(2026, 0, 1);
  /** How much of `time` came from setting the clock, and did not pass. */
  clockSetBy = 0;
  roomsAreUp = true;
  readonly told: ({ room: string } & RoomRequest)[] = [];
  lobbyAnswer: object = { count: 0, strongest: [], challenges: [] };
  runningEvents: MatchEvent[] = [];
  readonly logged: string[] = [];
  readonly services: Services;
  readonly app;
  #visitors = 0;

  constructor(
    readonly db: Database,
    readonly settings: Settings,
    { acceptsPush, pauseOfPush }: TestOptions,
  ) {
    const now = () => this.time;
    const steadyNow = () => this.time - this.clockSetBy;
    const log = createLog((line) => this.logged.push(line));
    const tellRoom = async (room: string, request: RoomRequest) => {
      if (!this.roomsAreUp) throw new Error("The rooms are down.");
      this.told.push({ room, ...request });
    };
    this.services = {
      ...{ db, settings, now, log, tellRoom, roomsSecret: SECRET },
      askLobby: async (request) => {
        await tellRoom("lobby", request);
        return this.lobbyAnswer as never;
      },
      eventsOfRunningGame: async () => this.runningEvents,
      limits: new RateLimits(now),
      passwords: new Passwords({ N: 16, r: 8, p: 1 }),
      sessionWatch: new SessionWatch(db, log, now),
      settlements: new Turns(),
      push: new Push(db, log, settings.publicUrl, acceptsPush, pauseOfPush),
      heartbeat: new Heartbeat({
        db,
        log,
        now,
        steadyNow,
        mayRest: !!settings.roomsUrl,
        checkRooms: () => tellRoom("lobby", { type: "ping" }),
      }),
      deadStones: async (game) => game.position.stones("white"),
    };
    this.app = createApp(this.services);
  }

  /** Somebody new, by default with an address of their own. */
  visitor(address = `2001:db8:${(++this.#visitors).toString(16)}::1`) {
    return new Visitor(this.app, address);
  }

  guest() {
    return this.visitor().becomeGuest();
  }

  async member(name: string) {
    return (await this.guest()).secure(name);
  }

  /** Asks as a room does, and returns the answer's JSON. */
  async ask(request: object) {
    return (await this.app.request(SITE_PATH, await signRequest(SECRET, "site", request, this.time))).json();
  }

  async create(one: Visitor, other: Visitor, terms = DEFAULT_TERMS, accepted: Visitor[] = []) {
    const game = randomUUID().slice(-12);
    const answer = await this.ask({
      type: "create-game",
      game,
      players: [one.id, other.id],
      terms,
      accepted: accepted.map(({ id }) => id),
    });
    return { game, answer };
  }

  /** Creates a game and asks for its start. */
  async start(black: Visitor, white: Visitor, changes: Partial<OnlineTerms> = {}) {
    const terms = { ...DEFAULT_TERMS, ...changes };
    const { game } = await this.create(black, white, terms);
    const request = { type: "start", game, terms, black: black.id, white: white.id };
    return { game, terms, request, answer: await this.ask(request) };
  }

  report(game: string, number: number, report: object) {
    return this.ask({ type: "report", game, number, report });
  }

  finish({ game, terms }: { game: string; terms: OnlineTerms }, story: Story) {
    const events = playMatch(terms, story, this.time);
    this.time = events.at(-1)!.at;
    return this.report(game, 1000, { type: "finished", events });
  }

  /** A whole game. Returns its id. */
  async play(black: Visitor, white: Visitor, story: Story, changes: Partial<OnlineTerms> = {}) {
    const started = await this.start(black, white, changes);
    const answer = started.answer.ok ? await this.finish(started, story) : started.answer;
    if (!answer.ok) throw new Error(`The game was refused: ${JSON.stringify(answer)}`);
    return started.game;
  }

  async dispose() {
    await this.db.close();
    rmSync(this.settings.dataDir, { recursive: true, force: true });
  }
}

export const newFolder = () => mkdtempSync(join(tmpdir(), "hinoki-"));

export async function openTestSite(options: TestOptions = {}) {
  const settings = readSettings({ ...options.env, DATA_DIR: options.env?.DATA_DIR ?? newFolder() });
  const db = await openDatabase({
    url: settings.databaseUrl,
    migrationsFolder: MIGRATIONS,
    lockTimeoutMs: options.lockTimeoutMs ?? 50,
  });
  return new TestSite(db, settings, options);
}
