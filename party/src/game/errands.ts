import { startMatch } from "@hinoki-go/rules/match";
import type { AskSite } from "../protocol/site-requests.js";
import { isSettled, nextErrand, type Errand } from "./agenda.js";
import type { Announcer } from "./announcer.js";
import type { Journal } from "./journal.js";
import type { Referee } from "./referee.js";
import { reopenSetUp } from "./set-up.js";
import { matchTerms, withSetUp, type GameState } from "./table.js";
import type { Turns } from "./turns.js";

interface Parts {
  journal: Journal;
  referee: Referee;
  announcer: Announcer;
  turns: Turns;
  askSite: AskSite;
  /** Called in the same turn as an answer is stored. */
  afterAnswer(): Promise<void>;
}

/** Asks the site whatever is on the agenda, in order, while play goes on. What fails is tried again by the alarm. */
export class Errands {
  private running?: Promise<void>;

  constructor(private readonly parts: Parts) {}

  run(): Promise<void> {
    if (!this.running && this.next()) this.running = this.runAll();
    return this.running ?? Promise.resolve();
  }

  private next(): Errand | undefined {
    const { state } = this.parts.journal;
    return state && nextErrand(state, Date.now());
  }

  private async runAll(): Promise<void> {
    const { journal, turns, afterAnswer } = this.parts;
    try {
      for (let errand = this.next(); errand; errand = this.next()) {
        const storeAnswer = await this.ask(errand);
        await turns.take(async () => {
          if (journal.state) await storeAnswer(journal.state, Date.now());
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
  private async ask(errand: Errand): Promise<(state: GameState, now: number) => Promise<unknown>> {
    const { journal, referee, announcer, askSite } = this.parts;
    switch (errand.type) {
      case "start": {
        const answer = await askSite(errand);
        return ({ table }, now) => {
          if (!answer.ok) {
            const setUp = reopenSetUp(table.setUp, { reason: answer.reason, player: answer.player });
            return journal.write({ table: withSetUp(table, setUp, now) }, () => announcer.setUp());
          }
          const { terms, players } = answer;
          const started = { ...withSetUp(table, { ...table.setUp, terms }, now), players };
          return journal.write({ table: started, events: startMatch(matchTerms(terms), now) }, () =>
            announcer.match(),
          );
        };
      }
      case "report":
        await askSite(errand);
        return ({ table }) =>
          journal.write({ table: { ...table, acknowledged: errand.number } }, (state) => {
            if (isSettled(state)) announcer.settled();
          });
      case "propose": {
        const asked = journal.state?.match?.game;
        const { dead } = await askSite(errand);
        return async ({ match }, now) =>
          match?.game === asked && referee.apply({ type: "stand-in", dead }, now);
      }
      case "create-game": {
        const answer = await askSite(errand);
        return ({ table }) => {
          const rematch = answer.ok && table.rematch ? { ...table.rematch, created: true } : undefined;
          return journal.write({ table: { ...table, rematch } }, () => {
            if (!answer.ok) announcer.rematchRefused(answer.reason);
            announcer.rematch();
          });
        };
      }
    }
  }
}
