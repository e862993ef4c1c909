import type { News, Report } from "@hinoki-go/party/protocol";
import { foldMatch, type MatchEvent } from "@hinoki-go/rules/match";
import { and, eq } from "drizzle-orm";
import { areBlocked } from "../accounts/players.js";
import { retryOnConflict, writeAll } from "../database/database.js";
import { seats } from "../database/schema.js";
import { HttpRefusal } from "../http/refusal.js";
import type { Services } from "../services.js";
import { tellLobby, tellOfGames, tellOfRating } from "./telling-rooms.js";
import { cancel, playerAfter, settle, type FinishedMatch } from "./settlement.js";
import { changeGame, loadGame, type GameRow, type StoredGame } from "./stored-game.js";

/** Applies a room's report, unless that has been done: a game that has ended only gets news. */
export async function applyReport(
  services: Services,
  id: string,
  number: number,
  report: Report,
): Promise<void> {
  if (report.type !== "finished") return applyNow(services, id, number, report);
  // When an account closes, all its games end at once, and each would spoil the others' writes to its ledger.
  const seated = await services.db.select({ id: seats.playerId }).from(seats).where(eq(seats.gameId, id));
  return services.settlements.take(
    seated.map((player) => player.id),
    () => applyNow(services, id, number, report),
  );
}

function applyNow(services: Services, id: string, number: number, report: Report): Promise<void> {
  return retryOnConflict(async () => {
    const game = await loadGame(services.db, id);
    if (
      !game ||
      (report.type === "aftermath") !== (game.status === "finished" || game.status === "cancelled")
    )
      return;
    // An end counts whatever its number, as a room that was restored from a backup uses numbers again.
    if (report.type === "finished") await finish(services, game, report.events);
    else if (report.type === "cancelled") await callOff(services, game);
    else if (number <= game.lastReport) return;
    else if (report.type === "waiting") await noteWaiting(services, game, number, report);
    else
      await noteSeats(
        services,
        game,
        { lastReport: number },
        { players: [], news: report.news, deadline: report.until },
      );
    tellOfGames(
      services,
      game.sides.map(({ player }) => player.id),
    );
  });
}

export function foldOrRefuse(events: MatchEvent[]): ReturnType<typeof foldMatch> {
  try {
    return foldMatch(events);
  } catch (error) {
    throw new HttpRefusal("invalid", `The events are not those of a match: ${(error as Error).message}`);
  }
}

async function finish(services: Services, game: StoredGame, events: MatchEvent[]): Promise<void> {
  const { db, log } = services;
  const match = foldOrRefuse(events);
  const { result } = match;
  if (!result || game.status !== "running")
    throw new HttpRefusal("invalid", "The game has not been played to its end.");
  await writeAll(db, settle(db, game, match as FinishedMatch, events));

  log.info("game-settled", {
    game: game.id,
    winner: result.winner,
    reason: result.reason,
    counted: result.rated,
  });
  tellLobby(services, { type: "game-ended", game: game.id });
  for (const color of result.rated ? (["black", "white"] as const) : []) {
    await tellOfRating(services, playerAfter(game, result, color));
  }
}

async function callOff(services: Services, game: StoredGame): Promise<void> {
  await writeAll(services.db, cancel(services.db, game, services.now()));
  if (game.status === "running") tellLobby(services, { type: "game-ended", game: game.id });
}

async function noteWaiting(
  services: Services,
  game: StoredGame,
  lastReport: number,
  { terms, moves, ...report }: Report & { type: "waiting" },
): Promise<void> {
  const running = game.status === "running";
  // A report from the set-up may arrive after the start, which has fixed the terms.
  if (running && moves === undefined) return;
  await noteSeats(
    services,
    game,
    { lastReport, reportedAt: services.now(), ...(running ? { moves } : { terms }) },
    report,
  );
}

/** Stores whom the game waits for and what each has to learn, and pushes what is new. */
async function noteSeats(
  { db, push }: Services,
  game: StoredGame,
  changes: Partial<GameRow>,
  { players, news = [], deadline }: { players: string[]; news?: News[]; deadline?: number },
): Promise<void> {
  const newsFor = (id: string): News["about"] | null =>
    news.find(({ player }) => player === id)?.about ?? null;
  await writeAll(db, [
    changeGame(db, game, changes),
    ...game.sides.map(({ player: { id } }) =>
      db
        .update(seats)
        .set({ waiting: players.includes(id), news: newsFor(id), deadline: deadline ?? null })
        .where(and(eq(seats.gameId, game.id), eq(seats.playerId, id))),
    ),
  ]);
  const running = game.status === "running";
  if (!running && (await areBlocked(db, game.sides[0].player.id, game.sides[1].player.id))) return;
  for (const [index, { player, seat }] of game.sides.entries()) {
    const isNewTurn =
      players.includes(player.id) && (!seat.waiting || (running && changes.moves !== game.moves));
    const about =
      (newsFor(player.id) !== seat.news && newsFor(player.id)) ||
      (isNewTurn && (running ? "turn" : "challenge"));
    if (about)
      void push.notify(player.id, { game: game.id, opponent: game.sides[1 - index].player.name, about });
  }
}
