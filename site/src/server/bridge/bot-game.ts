import type { RoomClient } from "@hinoki-go/board-element/room-client";
import type { MessageFromGame, MessageToGame, SetUp } from "@hinoki-go/party/protocol";
import { opponent, type Color } from "@hinoki-go/rules";
import { evolve, foldMatch, matchToRecord, type Match } from "@hinoki-go/rules/match";
import type { botText } from "../../language/en/server.js";
import type { BotPlayer } from "./bot-player.js";
import { answerOffer, answerSetUp, nextStep, type BotTerms } from "./policy.js";
import type { ProgramFault } from "./program.js";
import type { SiteLink } from "./site-link.js";

/** How long the bot waits for someone who is not at the set-up, and for the offer of a rematch. */
const WAIT_MS = 2 * 60_000;
/** Two bots whose terms exclude each other would otherwise bargain for ever. */
const MOST_COUNTER_OFFERS = 8;

/** What a bot's games share. */
export interface Bot {
  id: string;
  site: SiteLink;
  player: BotPlayer;
  terms: BotTerms;
  words: typeof botText.english;
  log(line: string): void;
  /** Whether one of its games is being played. */
  isPlaying(): boolean;
  join(game: string): void;
  left(game: string): void;
}

/** What a program's answer is about. A reconnection folds the match anew, so objects cannot be compared. */
function situationOf({ phase, game }: Match): string {
  return `${phase} ${game.moves.map(({ point }) => point).join()}`;
}

/** A bot in one game's room, from the set-up to the rematch. After each message it looks for what there is to do. */
export class BotGame {
  private readonly room: RoomClient<MessageFromGame, MessageToGame>;
  private setUp: SetUp | undefined;
  private played: { match: Match; color: Color } | undefined;
  /** How many milliseconds the room's clock is ahead. */
  private ahead = 0;
  private waitingSince: number | undefined = Date.now();
  private counterOffers = 0;
  private isAsking = false;
  /** The situation in which the program had no opinion of the dead stones. The site then proposes for it. */
  private noOpinionOn: string | undefined;
  /** After a refusal, until the room next speaks, so that the same is not sent again at once. */
  private rests = false;

  constructor(
    private readonly id: string,
    private readonly bot: Bot,
  ) {
    this.room = bot.site.enter(`game/${id}`, {
      receive: (message) => this.receive(message),
      changed: () => this.act(),
      isUrgent: () => this.isRunning,
    });
  }

  get isRunning(): boolean {
    return !!this.played && !this.played.match.result;
  }

  close(): void {
    this.room.close();
    this.bot.left(this.id);
  }

  private get now(): number {
    return Date.now() + this.ahead;
  }

  private receive(message: MessageFromGame): void {
    if ("now" in message) this.ahead = message.now - Date.now();
    this.rests = message.type === "refused" && message.reason !== "stale";
    try {
      this.note(message);
    } catch (error) {
      this.bot.log(`Game ${this.id} cannot be read: ${String(error)}`);
      return this.close();
    }
    this.act();
  }

  private note(message: MessageFromGame): void {
    const { bot, played, room } = this;
    switch (message.type) {
      case "set-up":
        this.setUp = message.setUp;
        this.waitingSince = message.present.some((id) => id !== bot.id)
          ? undefined
          : (this.waitingSince ?? Date.now());
        return message.setUp.status === "cancelled" ? this.close() : undefined;
      case "match":
        if (!message.seat) return this.close();
        if (!played)
          bot.log(
            `Game ${this.id}: ${message.seat} against ${message.players[opponent(message.seat)].name}.`,
          );
        return this.follow(foldMatch(message.events), message.seat);
      case "events":
        if (message.from !== played?.match.length) return room.reconnect();
        return this.follow(message.events.reduce(evolve, played.match), played.color);
      case "rematch":
        if (message.game) bot.join(message.game);
        else if (played && message.offeredBy === opponent(played.color))
          room.send({ type: "rematch", want: !bot.isPlaying() });
        return message.game ? this.close() : undefined;
      case "gone":
        return this.close();
    }
  }

  private follow(match: Match, color: Color): void {
    const wasOver = this.played?.match.result;
    this.played = { match, color };
    this.waitingSince = match.result && (wasOver ? this.waitingSince : Date.now());
    if (!match.result || wasOver) return;
    this.bot.log(`Game ${this.id} has ended: ${matchToRecord(match).properties.RE?.join()}.`);
    this.bot.player.warmUp();
  }

  private act(): void {
    const { room, played, setUp } = this;
    if (room.status === "closed") return this.bot.left(this.id);
    if (room.status !== "open" || this.rests || room.waiting.some(({ type }) => type !== "chat")) return;
    const hasWaited = Date.now() - (this.waitingSince ?? Infinity) > WAIT_MS;
    if (played?.match.result) return hasWaited ? this.close() : undefined;
    if (played) this.play(played.match, played.color);
    else if (setUp?.status === "open") this.bargain(setUp, hasWaited);
  }

  private bargain(setUp: SetUp, hasWaited: boolean): void {
    const { id, terms, words } = this.bot;
    if (this.bot.isPlaying()) return this.send({ type: "cancel" }, words.busy);
    if (hasWaited || this.counterOffers > MOST_COUNTER_OFFERS) return this.send({ type: "cancel" });
    const answer = answerSetUp(setUp, id, terms);
    if (answer?.type !== "change-terms") return answer && this.send(answer);
    const sizes = terms.sizes.map((size) => `${size}×${size}`).join(", ");
    this.send(
      answer,
      this.counterOffers++ === 0 ? words.terms(sizes, terms.maxHandicap, terms.minSeconds) : undefined,
    );
  }

  private play(match: Match, color: Color): void {
    const step = answerOffer(match, color) ?? nextStep(match, color, this.now);
    if (step?.type === "ask-move") void this.ask(match, () => this.moveIn(match));
    else if (step?.type === "ask-dead-stones") {
      if (this.noOpinionOn !== situationOf(match)) void this.ask(match, () => this.proposalFor(match));
    } else if (step) this.send(step, step.type === "resume" ? this.bot.words.resumes : undefined);
  }

  private async moveIn(match: Match): Promise<MessageToGame> {
    const began = performance.now();
    const point = await this.bot.player.move(match, () => this.now);
    if (point === "resign") return { type: "resign" };
    return {
      type: "play",
      point,
      after: match.game.moveNumber,
      thought: Math.round(performance.now() - began),
    };
  }

  private async proposalFor(match: Match): Promise<MessageToGame | undefined> {
    const dead = await this.bot.player.deadStones(match);
    if (!dead) this.noOpinionOn = situationOf(match);
    return dead && { type: "propose", dead };
  }

  /** Sends what the program answers, unless the match has moved on in the meantime. */
  private async ask(match: Match, question: () => Promise<MessageToGame | undefined>): Promise<void> {
    if (this.isAsking) return;
    this.isAsking = true;
    try {
      const answer = await question();
      if (answer && situationOf(this.played!.match) === situationOf(match)) this.send(answer);
    } catch (error) {
      const { kind, message } = error as ProgramFault;
      this.bot.log(`Game ${this.id}: the program has failed again. ${message}`);
      if (this.isRunning) this.send({ type: "resign" }, this.bot.words.resigns[kind]);
    }
    this.isAsking = false;
    this.act();
  }

  private send(message: MessageToGame, word?: string): void {
    // Sending reports a change at once, and the word alone would not keep `act` from deciding the same again.
    this.rests = true;
    if (word) this.room.send({ type: "chat", text: word });
    this.room.send(message);
    this.rests = false;
  }
}
