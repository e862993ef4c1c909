import type { Report } from "@hinoki-go/party/protocol";
import { foldMatch, type MatchEvent } from "@hinoki-go/rules/match";
import { and, eq } from "drizzle-orm";
import { publicPlayer } from "../accounts/players.js";
import { retryOnConflict, writeAll } from "../database/database.js";
import { seats } from "../database/schema.js";
import { Refusal } from "../http/refusal.js";
import type { Services } from "../services.js";
import { tellLobby } from "./lobby-news.js";
import { cancel, playerAfter, settle, type FinishedMatch } from "./settlement.js";
import { changeGame, loadGame, type StoredGame } from "./stored-game.js";

/** Applies a room's report, unless that has been done: to a game that has ended, nothing more happens. */
export function applyReport(services: Services, id: string, number: number, report: Report): Promise<void> {
  return retryOnConflict(async () => {
    const game = await loadGame(services.db, id);
    if (game?.status !== "set-up" && game?.status !== "running") return;
    // An end counts whatever its number, as a room that was restored from a backup uses numbers again.
    if (report.type === "finished") await finish(services, game, report.events);
    else if (report.type === "cancelled") await callOff(services, game);
    else if (number > game.lastReport) await noteWaiting(services, game, number, report);
  });
}

export function foldOrRefuse(events: MatchEvent[]): ReturnType<typeof foldMatch> {
  try {
    return foldMatch(events);
  } catch (error) {
    throw new Refusal("invalid", `The events are not those of a match: ${(error as Error).message}`);
  }
}

async function finish(services: Services, game: StoredGame, events: MatchEvent[]): Promise<void> {
  const { db, log } = services;
  const match = foldOrRefuse(events);
  const { result } = match;
  if (!result || game.status !== "running")
    throw new Refusal("invalid", "The game has not been played to its end.");
  await writeAll(db, settle(db, game, match as FinishedMatch, events));

  log.info("game-settled", {
    game: game.id,
    winner: result.winner,
    reason: result.reason,
    counted: result.rated,
  });
  tellLobby(services, { type: "game-ended", game: game.id });
  for (const color of result.rated ? (["black", "white"] as const) : []) {
    tellLobby(services, { type: "player-changed", player: publicPlayer(playerAfter(game, result, color)) });
  }
}

async function callOff(services: Services, game: StoredGame): Promise<void> {
  await writeAll(services.db, cancel(services.db, game, services.now()));
  if (game.status === "running") tellLobby(services, { type: "game-ended", game: game.id });
}

async function noteWaiting(
  { db, push, now }: Services,
  game: StoredGame,
  lastReport: number,
  { players, terms, moves, deadline }: Report & { type: "waiting" },
): Promise<void> {
  const running = game.status === "running";
  // A report from the set-up may arrive after the start, which has fixed the terms.
  if (running && moves === undefined) return;
  await writeAll(db, [
    changeGame(db, game, { lastReport, reportedAt: now(), ...(running ? { moves } : { terms }) }),
    ...game.sides.map(({ player }) =>
      db
        .update(seats)
        .set({ waiting: players.includes(player.id), deadline: deadline ?? null })
        .where(and(eq(seats.gameId, game.id), eq(seats.playerId, player.id))),
    ),
  ]);
  for (const [index, { player, seat }] of game.sides.entries()) {
    const isNews = !seat.waiting || (running && moves !== game.moves);
    if (!players.includes(player.id) || !isNews) continue;
    const opponent = game.sides[1 - index].player.name;
    void push.notify(player.id, { game: game.id, opponent, about: running ? "turn" : "challenge" });
  }
}
