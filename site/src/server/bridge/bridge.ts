import type { RoomClient } from "@hinoki-go/board-element/room-client";
import type { MessageFromLobby, MessageToLobby } from "@hinoki-go/party/protocol";
import type { OpenGames } from "../../api/games.js";
import { BotGame, type Bot } from "./bot-game.js";

/** Set-ups that are open at once. Whoever accepts first gets the game. */
const MOST_GAMES = 20;
/** The lobby says when the bot's games change. This makes up for a request that failed, and for a full list. */
const LOOK_FOR_GAMES_MS = 30_000;

/** A bot in the lobby. It takes challenges, and finds its games again after any break. */
export class Bridge {
  private readonly games = new Map<string, BotGame>();
  private readonly bot: Bot;
  private readonly lobby: RoomClient<MessageFromLobby, MessageToLobby>;
  private readonly timer = setInterval(() => void this.lookForGames(), LOOK_FOR_GAMES_MS);
  /** The challenges that have been answered, by challenger and expiry. */
  private answered: string[] = [];
  private wasOpen = false;

  constructor(settings: Omit<Bot, "isPlaying" | "join" | "left">) {
    this.bot = {
      ...settings,
      isPlaying: () => [...this.games.values()].some(({ isRunning }) => isRunning),
      join: (id) => this.join(id),
      left: (id) => this.games.delete(id),
    };
    this.lobby = settings.site.enter("lobby", {
      receive: (message) => this.receive(message),
      changed: () => this.reportStatus(),
    });
  }

  close(): void {
    clearInterval(this.timer);
    this.lobby.close();
    for (const game of this.games.values()) game.close();
  }

  private receive(message: MessageFromLobby): void {
    if (message.type === "lobby" || message.type === "your-games-changed") void this.lookForGames();
    if (message.type === "game") {
      this.lobby.send({ type: "going" });
      this.join(message.id);
    }
    if (message.type !== "yours") return;
    const before = this.answered;
    const challenges = message.challenges.filter(({ to }) => to.id === this.bot.id);
    this.answered = challenges.map(({ from, expires }) => `${from.id} ${expires}`);
    const type = this.bot.isPlaying() || this.games.size >= MOST_GAMES ? "decline" : "accept";
    // Terms that do not suit the bot are put right in the set-up.
    for (const [index, { from }] of challenges.entries())
      if (!before.includes(this.answered[index])) this.lobby.send({ type, player: from.id });
  }

  private join(id: string): void {
    if (!this.games.has(id)) this.games.set(id, new BotGame(id, this.bot));
  }

  private async lookForGames(): Promise<void> {
    const open = await this.bot.site.request<OpenGames>("GET", "open-games").catch(() => undefined);
    for (const { id, status } of open?.games ?? [])
      if (status === "running" || this.games.size < MOST_GAMES) this.join(id);
  }

  private reportStatus(): void {
    const isOpen = this.lobby.status === "open";
    if (isOpen !== this.wasOpen)
      this.bot.log(isOpen ? "In the lobby." : "The connection is lost. Trying again…");
    this.wasOpen = isOpen;
  }
}
