import { setTimeout as sleep } from "node:timers/promises";
import { DEFAULT_TERMS } from "@hinoki-go/party/protocol";
import { allPoints } from "@hinoki-go/rules";
import type { OnlineGameInfo, OpenGame } from "../../site/src/api/games.js";
import { meet, type RoomClient, type SocketPlayer } from "../support/socket-player.js";
import type { Ledger } from "./ledger.js";
import type { Plan } from "./plans.js";

/** Two more than it takes for a game on 9×9 to count. */
const MOVES = 22;

/** Two players who play rated games for stakes, and pick up where they were whenever anything fails. */
export class Pair {
  /** No game is started once this many have ended. */
  gamesWanted = Infinity;
  /** While this is set, no game is started either. */
  resting = false;
  abandoned = false;
  moves = 0;
  /** Results that the pair has seen, which the site may not have yet. */
  results = 0;
  games = 0;
  lastProblem = "";
  private game?: string;
  private isAway = false;

  constructor(
    readonly players: [SocketPlayer, SocketPlayer],
    /** One for each game, round and round. */
    private readonly plans: Plan[],
    private readonly ledger: Ledger,
    private readonly random: () => number,
  ) {}

  async run(): Promise<void> {
    while (!this.abandoned) {
      try {
        this.game ??= await this.runningGame();
        if (!this.game && this.games >= this.gamesWanted) return;
        if (!this.game && this.resting) await sleep(150);
        else await this.attend((this.game ??= await meet(...this.players)));
      } catch (error) {
        this.lastProblem = String(error);
        await sleep(150);
      }
    }
  }

  private get plan(): Plan {
    return this.plans[this.games % this.plans.length];
  }

  private async runningGame(): Promise<string | undefined> {
    const { games } = await this.players[0].request<{ games: OpenGame[] }>("GET", "open-games");
    return games.find(({ status }) => status === "running")?.id;
  }

  private async attend(id: string): Promise<void> {
    const { status } = await this.players[0].request<OnlineGameInfo>("GET", `games/${id}`);
    if (status === "finished" || status === "cancelled") {
      [this.game, this.isAway] = [undefined, false];
      this.games += Number(status === "finished");
      return;
    }
    if (this.isAway) return sleep(1000);
    const clients: RoomClient[] = [];
    try {
      for (const player of this.players) clients.push(await player.enter(`game/${id}`));
      if (!clients[0].match) await this.agree(clients);
      await clients[1].until(() => clients[1].match);
      while (!clients[0].match.result && !this.isAway) await this.step(clients);
      if (this.isAway) return;
      this.results++;
      await clients[0].next("settled");
    } finally {
      for (const client of clients) {
        this.ledger.told(id, client.events);
        client.socket.terminate();
      }
    }
  }

  private async agree([first, second]: RoomClient[]): Promise<void> {
    const { setUp } = await first.next("set-up");
    if (setUp.status === "open") {
      const stake = 1 + Math.floor(this.random() * 20);
      first.send({ type: "change-terms", terms: { ...DEFAULT_TERMS, time: this.plan.time, stake } });
      const revision = setUp.revision + 1;
      await second.next("set-up", ({ setUp }) => setUp.revision === revision);
      second.send({ type: "accept-terms", revision });
    }
    await first.until(() => first.match);
  }

  /** Does the next thing, and returns when both have seen an event more. */
  private async step(clients: RoomClient[]): Promise<void> {
    await sleep(this.random() * 80);
    const known = Math.max(...clients.map(({ events }) => events.length));
    for (const client of clients) await client.until(() => client.events.length >= known);
    if (clients[0].match.result) return;
    if (clients[0].match.marking) this.mark(clients);
    else this.play(clients);
    if (!this.isAway) for (const client of clients) await client.until(() => client.events.length > known);
  }

  private play(clients: RoomClient[]): void {
    const { game, offers } = clients[0].match;
    const [mover, other] = clients[0].seat === game.toPlay ? clients : clients.toReversed();
    const { ending } = this.plan;
    const after = game.moveNumber;
    if (after < MOVES) {
      const legal = allPoints(game.position).filter((point) => !game.refusal(point));
      this.moves++;
      return mover.send({ type: "play", point: legal[Math.floor(this.random() * legal.length)], after });
    }
    const either = this.random() < 0.5 ? mover : other;
    if (ending === "resignation") either.send({ type: "resign" });
    if (ending === "leave") either.send({ type: "leave" });
    if (ending === "count" || ending === "silence") mover.send({ type: "play", point: "pass", after });
    if (ending === "abort") (offers.abort ? other : mover).send({ type: "offer", offer: "abort" });
    this.isAway = ending === "absence";
  }

  /** Both call a stone of Black's dead, one flips it back, and both confirm. */
  private mark(clients: RoomClient[]): void {
    this.isAway = this.plan.ending === "silence";
    if (this.isAway) return;
    const { game, marking } = clients[0].match;
    const { proposals, fallback, flips, confirmed, dead } = marking!;
    const [point] = game.position.stones("black");
    const yetTo = (done: Partial<Record<string, unknown>>): RoomClient | undefined =>
      clients.find(({ seat }) => !done[seat!]);
    if (!fallback) yetTo(proposals)?.send({ type: "propose", dead: [point] });
    else if (flips.black + flips.white === 0) clients[0].send({ type: "flip", point });
    else yetTo(confirmed)?.send({ type: "confirm", dead });
  }
}
