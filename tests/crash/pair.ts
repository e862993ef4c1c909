import { setTimeout as sleep } from "node:timers/promises";
import { DEFAULT_TERMS } from "@hinoki-go/party/protocol";
import { allPoints } from "@hinoki-go/rules";
import type { OnlineGameInfo, OpenGame } from "../../site/src/api/games.js";
import { meet, type RoomClient, type SocketPlayer } from "../support/socket-player.js";
import type { Ledger } from "./ledger.js";

/** Two players who play rated games for stakes, and pick up where they were whenever anything fails. */
export class Pair {
  /** Set to end the running game and start no other. */
  finishing = false;
  abandoned = false;
  moves = 0;
  countedGames = 0;
  lastProblem = "";
  private game?: string;

  constructor(
    readonly players: [SocketPlayer, SocketPlayer],
    private readonly ledger: Ledger,
    private readonly random: () => number,
  ) {}

  async run(): Promise<void> {
    while (!this.abandoned) {
      try {
        this.game ??= await this.runningGame();
        if (!this.game && this.finishing) return;
        await this.attend((this.game ??= await meet(...this.players)));
      } catch (error) {
        this.lastProblem = String(error);
        await sleep(150);
      }
    }
  }

  private async runningGame(): Promise<string | undefined> {
    const { games } = await this.players[0].request<{ games: OpenGame[] }>("GET", "open-games");
    return games.find(({ status }) => status === "running")?.id;
  }

  private async attend(id: string): Promise<void> {
    const { status } = await this.players[0].request<OnlineGameInfo>("GET", `games/${id}`);
    if (status === "finished" || status === "cancelled") return void (this.game = undefined);
    const clients: RoomClient[] = [];
    try {
      for (const player of this.players) clients.push(await player.enter(`game/${id}`));
      if (!clients[0].match) await this.agree(clients);
      await this.play(clients);
      await clients[0].next("settled");
      if (clients[0].match.result?.rated) this.countedGames++;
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
      first.send({
        type: "change-terms",
        terms: { ...DEFAULT_TERMS, stake: 1 + Math.floor(this.random() * 20) },
      });
      const revision = setUp.revision + 1;
      await second.next("set-up", ({ setUp }) => setUp.revision === revision);
      second.send({ type: "accept-terms", revision });
    }
    await first.until(() => first.match);
  }

  /** Most games get past the 20 moves from which they count. */
  private async play(clients: RoomClient[]): Promise<void> {
    const [first, second] = clients;
    while (!first.match.result) {
      const { game } = first.match;
      const mover = first.seat === game.toPlay ? first : second;
      await sleep(this.random() * 80);
      if (this.finishing || this.random() < (game.moveNumber < 20 ? 0.005 : 0.3)) {
        mover.send({ type: "resign" });
        await first.until(() => first.match.result);
      } else {
        const legal = allPoints(game.position).filter((point) => !game.refusal(point));
        await mover.play(legal[Math.floor(this.random() * legal.length)]);
        this.moves++;
        await first.until(() => first.match.game.moveNumber > game.moveNumber);
      }
    }
  }
}
