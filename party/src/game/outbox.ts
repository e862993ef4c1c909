import { startMatch, type PublicPlayer } from "@hinoki-go/rules/match";
import type { AskSite } from "../protocol/site-requests.js";
import { nextSiteRequest, type OutboxRequest } from "./schedule.js";
import type { RoomAnnouncer } from "./announcer.js";
import type { GameStore } from "./game-store.js";
import type { RoomReferee } from "./referee.js";
import { withRematch } from "./aftermath.js";
import { reopenSetUp, withSeated } from "./set-up.js";
import { matchTerms, seatedAs, withSetUp, type GameRoomState } from "./game-details.js";
import type { JobQueue } from "../room/job-queue.js";

interface OutboxParts {
  gameStore: GameStore;
  referee: RoomReferee;
  announcer: RoomAnnouncer;
  queue: JobQueue;
  askSite: AskSite;
  /** Called in the same job as an answer is stored. */
  afterAnswer(): Promise<void>;
}

/** Asks the site whatever is due, in order, while play goes on. What fails is tried again by the alarm. */
export class Outbox {
  private running?: Promise<void>;

  constructor(private readonly parts: OutboxParts) {}

  run(): Promise<void> {
    if (!this.running && this.next()) this.running = this.runAll();
    return this.running ?? Promise.resolve();
  }

  private next(): OutboxRequest | undefined {
    const { state } = this.parts.gameStore;
    return state && nextSiteRequest(state, Date.now());
  }

  private async runAll(): Promise<void> {
    const { gameStore, queue, afterAnswer } = this.parts;
    try {
      for (let request = this.next(); request; request = this.next()) {
        const storeAnswer = await this.ask(request);
        await queue.run(async () => {
          if (gameStore.state) await storeAnswer(gameStore.state, Date.now());
          await afterAnswer();
        });
      }
    } catch (error) {
      console.error(`A request to the site failed: ${String(error)}`);
    } finally {
      this.running = undefined;
    }
  }

  /** The state may have moved on by the time of the answer, so storing it is a step of its own. */
  private async ask(
    request: OutboxRequest,
  ): Promise<(state: GameRoomState, now: number) => Promise<unknown>> {
    const { gameStore, referee, announcer, askSite } = this.parts;
    switch (request.type) {
      case "start": {
        const asked = gameStore.state?.details;
        const answer = await askSite(request);
        return ({ details }, now) => {
          if (!answer.ok) {
            const { reason, player, current = [] } = answer;
            const setUp = reopenSetUp(current.reduce(withSeated, details.setUp), { reason, player });
            return gameStore.write({ details: withSetUp(details, setUp, now) }, () => announcer.setUp());
          }
          const { terms } = answer;
          // A name may have changed, or gone, while the answer was on its way.
          const named = (player: PublicPlayer): PublicPlayer => {
            const [then, since] = [asked, details].map((each) => seatedAs(each, player.id)?.name);
            return since && since !== then ? { ...player, name: since } : player;
          };
          const players = { black: named(answer.players.black), white: named(answer.players.white) };
          const started = { ...withSetUp(details, { ...details.setUp, terms }, now), players };
          return gameStore.write({ details: started, events: startMatch(matchTerms(terms), now) }, () =>
            announcer.match(),
          );
        };
      }
      case "report":
        await askSite(request);
        return ({ details }) =>
          gameStore.write({ details: { ...details, acknowledged: request.number } }, () => {
            if (request.report.type === "finished") announcer.settled();
            announcer.noted();
          });
      case "propose": {
        const asked = gameStore.state?.match?.game;
        const { dead } = await askSite(request);
        return async ({ match }, now) =>
          match?.game === asked && referee.apply({ type: "stand-in", dead }, now);
      }
      case "create-game": {
        const answer = await askSite(request);
        return ({ details }) => {
          const rematch = answer.ok && details.rematch ? { ...details.rematch, created: true } : {};
          return gameStore.write({ details: withRematch(details, rematch) }, () => {
            if (!answer.ok) announcer.rematchRefused(answer.reason);
            announcer.rematch();
          });
        };
      }
      case "chatters": {
        const { closed } = await askSite(request);
        return async ({ details }) => {
          for (const player of closed) await announcer.forgetChat(player);
          if (details.chatters?.players !== request.players) return;
          await gameStore.write({
            details: { ...details, chatters: { players: request.players, reported: true } },
          });
        };
      }
    }
  }
}
