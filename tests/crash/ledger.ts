import { isDeepStrictEqual } from "node:util";
import { evolve, foldMatch, type MatchEvent } from "@hinoki-go/rules/match";
import type { FinishedGame, OnlineGameInfo } from "../../site/src/api/games.js";
import type { Account } from "../../site/src/api/players.js";
import type { SocketPlayer } from "../support/socket-player.js";

const STARTING_TALER = 1000;
/** For clocks that different processes read a moment apart. */
const SLACK_MS = 20;

export interface Findings {
  games: number;
  counted: number;
  moves: number;
  /** Moves that a player was told of, and that the stored game does not have. */
  lostMoves: number;
  /** Players whose points, rated games or Taler are not what their games add up to, and games with no result. */
  miscounted: number;
  talerChange: number;
  /** Moves charged for time in which the server was down, and games lost on time or by absence. */
  chargedOutages: number;
}

/** What the players were told and when the server was down, to hold against what the site has in the end. */
export class Ledger {
  readonly outages: { from: number; to: number }[] = [];
  private readonly games = new Map<string, Map<string, [number, MatchEvent]>>();

  told(game: string, events: MatchEvent[]): void {
    if (events.length === 0) return;
    const known = this.games.get(game) ?? new Map<string, [number, MatchEvent]>();
    events.forEach((event, index) => known.set(`${index} ${JSON.stringify(event)}`, [index, event]));
    this.games.set(game, known);
  }

  async audit(players: SocketPlayer[]): Promise<Findings> {
    const findings = {
      games: 0,
      counted: 0,
      moves: 0,
      lostMoves: 0,
      miscounted: 0,
      talerChange: 0,
      chargedOutages: 0,
    };
    const finished: FinishedGame[] = [];
    for (const [id, told] of this.games) {
      const game = await players[0].request<OnlineGameInfo>("GET", `games/${id}`);
      const events = game.status === "finished" ? game.events : [];
      const moves = [...told.values()].filter(([, { type }]) => type === "played");
      findings.games++;
      findings.moves += moves.length;
      findings.lostMoves += moves.filter(([index, event]) => !isDeepStrictEqual(events[index], event)).length;
      if (game.status !== "finished") findings.miscounted++;
      else {
        finished.push(game);
        findings.counted += Number(game.result.rated);
        findings.chargedOutages += this.chargedOutages(events);
      }
    }
    for (const player of players) {
      const { account } = await player.request<{ account: Account }>("GET", "account");
      const own = finished.filter(
        ({ black, white, result }) => result.rated && [black.id, white.id].includes(player.id),
      );
      const sum = (amount: (game: FinishedGame) => number): number =>
        own.reduce(
          (total, game) => total + amount(game) * (game[game.result.winner!].id === player.id ? 1 : -1),
          0,
        );
      const due = [own.length, sum(() => 10), STARTING_TALER + sum(({ terms }) => terms.stake)];
      findings.miscounted += Number(
        !isDeepStrictEqual([account.ratedGames, account.points, account.taler], due),
      );
      findings.talerChange += account.taler - STARTING_TALER;
    }
    return findings;
  }

  private chargedOutages(events: MatchEvent[]): number {
    let match = foldMatch(events.slice(0, 1));
    const increment = match.terms.time.type === "clock" ? 1000 * match.terms.time.increment : 0;
    let faults = 0;
    for (const event of events.slice(1)) {
      if (event.type === "played") {
        const began = match.lastMoveAt ?? match.startedAt;
        const down = this.outages.reduce(
          (sum, { from, to }) => sum + Math.max(0, Math.min(to, event.at) - Math.max(from, began)),
          0,
        );
        const charged = match.clock.left[event.color] + increment - (event.left ?? 0);
        faults += Number(charged > event.at - began - down + SLACK_MS);
      }
      match = evolve(match, event);
    }
    return faults + Number(match.result?.reason !== "resignation");
  }
}
