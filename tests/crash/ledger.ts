import { isDeepStrictEqual } from "node:util";
import { opponent } from "@hinoki-go/rules";
import type { MatchEvent } from "@hinoki-go/rules/match";
import type { FinishedGame, OnlineGameInfo } from "../../site/src/api/games.js";
import type { Account } from "../../site/src/api/players.js";
import type { SocketPlayer } from "../support/socket-player.js";
import { auditClocks, type Outage } from "./clock-audit.js";

type Standing = Pick<Account, "elo" | "points" | "ratedGames" | "taler">;

const NEWCOMER: Standing = { elo: 1000, points: 0, ratedGames: 0, taler: 1000 };

/** The standings that these games lead to, worked out from the rules of the house and with none of the site's code. */
function standingsAfter(games: FinishedGame[]): Map<string, Standing> {
  const standings = new Map<string, Standing>();
  for (const game of games.toSorted((one, other) => one.startedAt - other.startedAt)) {
    const { winner } = game.result;
    if (!winner || !game.result.rated) continue;
    const ids = [game[winner].id, game[opponent(winner)].id];
    const before = ids.map((id) => standings.get(id) ?? NEWCOMER);
    const surprise = 1 / (1 + 10 ** ((before[0].elo - before[1].elo) / 400));
    before.forEach(({ elo, points, ratedGames, taler }, index) => {
      const sign = index === 0 ? 1 : -1;
      standings.set(ids[index], {
        elo: elo + sign * Math.round((ratedGames < 10 ? 80 : 24) * surprise),
        points: points + sign * 10,
        ratedGames: ratedGames + 1,
        taler: taler + sign * game.terms.stake,
      });
    });
  }
  return standings;
}

/** What the players were told and when the server was down, to hold against what the site has in the end. */
export class Ledger {
  readonly outages: Outage[] = [];
  private readonly games = new Map<string, Map<string, [number, MatchEvent]>>();

  told(game: string, events: MatchEvent[]): void {
    if (events.length === 0) return;
    const known = this.games.get(game) ?? new Map<string, [number, MatchEvent]>();
    events.forEach((event, index) => known.set(`${index} ${JSON.stringify(event)}`, [index, event]));
    this.games.set(game, known);
  }

  /** `seen` is what the run has covered. Each of the `faults` must be 0. */
  async audit(players: SocketPlayer[]) {
    const seen = { games: 0, counted: 0, moves: 0, interrupted: 0, endings: {} as Record<string, number> };
    const faults = {
      /** Moves and other events that a player was told of, and that the stored game does not have. */
      lostEvents: 0,
      unfinished: 0,
      chargedOutages: 0,
      earlyVerdicts: 0,
      /** Players whose figure is not what their games add up to. */
      wrongElo: 0,
      wrongPoints: 0,
      wrongTaler: 0,
    };
    const finished: FinishedGame[] = [];
    for (const [id, told] of this.games) {
      const game = await players[0].request<OnlineGameInfo>("GET", `games/${id}`);
      seen.games++;
      seen.moves += [...told.values()].filter(([, { type }]) => type === "played").length;
      if (game.status !== "finished") {
        faults.unfinished++;
        continue;
      }
      const { events, result, terms } = game;
      finished.push(game);
      const ending = `${terms.time.type} ${result.count ? `${result.count.basis} count` : result.reason}`;
      seen.endings[ending] = (seen.endings[ending] ?? 0) + 1;
      seen.counted += Number(result.rated);
      for (const [index, event] of told.values())
        faults.lostEvents += Number(!isDeepStrictEqual(events[index], event));
      const clocks = auditClocks(events, this.outages);
      seen.interrupted += clocks.interrupted;
      faults.chargedOutages += clocks.chargedOutages;
      faults.earlyVerdicts += clocks.earlyVerdicts;
    }
    const standings = standingsAfter(finished);
    for (const player of players) {
      const { account } = await player.request<{ account: Account }>("GET", "account");
      const due = standings.get(player.id) ?? NEWCOMER;
      faults.wrongElo += Number(account.elo !== due.elo);
      faults.wrongPoints += Number(account.points !== due.points || account.ratedGames !== due.ratedGames);
      faults.wrongTaler += Number(account.taler !== due.taler);
    }
    return { seen, faults };
  }
}
