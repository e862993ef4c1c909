import {
  adjustTerms,
  changedTerms,
  type PairRefusal,
  type PairRefused,
  type SiteAnswers,
  type SiteRequest,
} from "@hinoki-go/party/protocol";
import type { Color } from "@hinoki-go/rules";
import { isLive } from "@hinoki-go/rules/match";
import { and, eq } from "drizzle-orm";
import { isBotName } from "../../api/credentials.js";
import { areBlocked, playerById, publicPlayer, type PlayerRow } from "../accounts/players.js";
import { retryOnConflict, writeAll, type Database, type Write } from "../database/database.js";
import { games, seats } from "../database/schema.js";
import type { Services } from "../services.js";
import { appendPayment } from "../standing/taler.js";
import { tellLobby, tellOfGames } from "./telling-rooms.js";
import { challengesFrom, runningGamesOf } from "./open-games.js";
import { startedGames } from "./started-games.js";
import { changeGame, loadGame, statusOf, type StoredGame } from "./stored-game.js";

export const MAX_CORRESPONDENCE_GAMES = 50;
export const MAX_OPEN_CHALLENGES = 20;

type SiteRequestOf<Type> = SiteRequest & { type: Type };

const no = (reason: PairRefusal, player?: string): PairRefused => ({ ok: false, reason, player });

/**
 * The players, if they could begin such a game now. Each limit counts only what its player has agreed to, and
 * those on correspondence never keep anyone from a live game.
 */
export async function checkPair(
  db: Database,
  ids: string[],
  live: boolean,
  game?: string,
): Promise<{ ok: true; players: PlayerRow[] } | PairRefused> {
  const players: PlayerRow[] = [];
  for (const id of ids) {
    const player = await playerById(db, id);
    if (!player || player.closed || players[0]?.id === id) return no("unknown-player", id);
    players.push(player);
  }
  if (ids.length > 1 && (await areBlocked(db, ids[0], ids[1]))) return no("blocked");
  for (const id of ids) {
    // This very game may have been started in the meantime. Then the write conflicts, and the next try says yes.
    const alike = (await runningGamesOf(db, id)).filter((each) => each.live === live && each.id !== game);
    if (live && alike.length > 0) return no("already-playing", id);
    if (alike.length >= MAX_CORRESPONDENCE_GAMES) return no("too-many-games", id);
  }
  return { ok: true, players };
}

/** Stores a game as being set up, and opens its room. A challenge that is sent again leads to the first. */
export async function createGame(
  services: Services,
  { type: _, players: ids, ...newGame }: SiteRequestOf<"create-game">,
): Promise<SiteAnswers["create-game"]> {
  const { db, tellRoom, now } = services;
  const { accepted } = newGame;
  const hasBot = (await Promise.all(ids.map((id) => playerById(db, id)))).some(
    (each) => each && isBotName(each.name),
  );
  const terms = hasBot ? adjustTerms(newGame.terms, { kind: "friendly" }) : newGame.terms;
  const challenger = accepted.length === 1 ? accepted[0] : undefined;
  const stored = await retryOnConflict(async () => {
    const id = newGame.game;
    const known = await statusOf(db, id);
    if (known && known !== "set-up") return undefined;
    const answer = await checkPair(db, ids, isLive(terms), id);
    if (!answer.ok) return answer;
    if (known) return { ...answer, id };
    const sent = challenger ? await challengesFrom(db, challenger) : [];
    const same = sent.find((each) => ids.includes(each.to) && changedTerms(each.terms, terms).length === 0);
    if (same) return { ...answer, id: same.id };
    if (sent.length >= MAX_OPEN_CHALLENGES) return no("too-many-games", challenger);
    await writeAll(db, [
      db.insert(games).values({ id, status: "set-up", terms, challenger, createdAt: now() }),
      db.insert(seats).values(ids.map((playerId) => ({ gameId: id, playerId }))),
    ]);
    return { ...answer, id };
  });
  if (!stored?.ok) return stored ?? { ok: true };
  const { id: game } = stored;
  const [first, second] = stored.players.map(publicPlayer);
  await tellRoom(`game/${game}`, { type: "create", ...newGame, game, terms, players: [first, second] });
  tellOfGames(services, ids);
  return game === newGame.game ? { ok: true } : { ok: true, game };
}

/** Says yes or no to the start of play. A yes holds both stakes and takes both live seats, in one batch. */
export function startGame(
  services: Services,
  request: SiteRequestOf<"start">,
): Promise<SiteAnswers["start"]> {
  const { db, log, now } = services;
  const { game: id, terms } = request;
  return retryOnConflict(async () => {
    const game = await loadGame(db, id);
    if (game?.status === "running" || game?.status === "finished") {
      const [{ black, white }] = await startedGames(db, [id]);
      return { ok: true, terms: game.terms, players: { black, white } };
    }
    const [black, white] = [request.black, request.white].map(
      (playerId) => game?.sides.find(({ player }) => player.id === playerId)?.player,
    );
    if (game?.status !== "set-up" || !black || !white || black === white) return no("unknown-player");
    const refusal = await whyNot(db, [black, white], request);
    if (refusal) return refusal;

    if (isLive(terms)) await services.heartbeat.wake();
    await writeAll(db, startWrites(db, { ...game, terms }, { black, white }, now()));
    const players = { black: publicPlayer(black), white: publicPlayer(white) };
    log.info("game-started", {
      game: id,
      black: black.id,
      white: white.id,
      kind: terms.kind,
      stake: terms.stake,
    });
    tellOfGames(services, [black.id, white.id]);
    tellLobby(services, { type: "game-started", game: { id, terms, ...players } });
    return { ok: true, terms, players };
  });
}

async function whyNot(
  db: Database,
  [black, white]: PlayerRow[],
  { game, terms }: SiteRequestOf<"start">,
): Promise<SiteAnswers["start"] | undefined> {
  const answer = await checkPair(db, [black.id, white.id], isLive(terms), game);
  if (!answer.ok) return answer;
  const bot = [black, white].find(({ name }) => isBotName(name));
  if (bot && terms.kind === "rated") return no("friendly-only", bot.id);
  const poor = [black, white].find(({ taler }) => taler < terms.stake);
  if (poor) return no("not-enough-taler", poor.id);
  const isTurned = terms.colors === "weaker-black" && black.elo > white.elo;
  return isTurned ? { ...no("ratings-changed"), current: [black, white].map(publicPlayer) } : undefined;
}

function startWrites(db: Database, game: StoredGame, pair: Record<Color, PlayerRow>, at: number): Write[] {
  const { id: gameId, terms } = game;
  const live = isLive(terms);
  const seat = (color: Color): Write[] => {
    const { id, elo, rank } = publicPlayer(pair[color]);
    return [
      db
        .update(seats)
        .set({ color, elo, rank, live, waiting: false, deadline: null })
        .where(and(eq(seats.gameId, gameId), eq(seats.playerId, id))),
      ...appendPayment(db, pair[color], { reason: "stake", amount: -terms.stake, gameId, at }),
    ];
  };
  const strength = pair.black.elo + pair.white.elo;
  return [
    changeGame(db, game, { status: "running", terms, startedAt: at, strength }),
    ...seat("black"),
    ...seat("white"),
  ];
}
