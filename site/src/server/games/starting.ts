import type { PairRefusal, PairRefused, SiteAnswers, SiteRequest } from "@hinoki-go/party/protocol";
import type { Color } from "@hinoki-go/rules";
import { isLive } from "@hinoki-go/rules/match";
import { and, eq } from "drizzle-orm";
import type { Player } from "../../api/players.js";
import { areBlocked } from "../accounts/blocks.js";
import { playerById, publicPlayer, type PlayerRow } from "../accounts/players.js";
import { retryOnConflict, writeAll, type Database, type Write } from "../database/database.js";
import { games, seats } from "../database/schema.js";
import type { Services } from "../services.js";
import { appendPayment } from "../standing/taler.js";
import { tellLobby } from "./lobby-news.js";
import { openGamesOf } from "./open-games.js";
import { startedGames } from "./started-games.js";
import { changeGame, loadGame, statusOf, type StoredGame } from "./stored-game.js";

const MAX_RUNNING_GAMES = 50;
export const MAX_UNANSWERED_CHALLENGES = 20;
export const MAX_WAITING_CHALLENGES = 100;

type Request<Type> = SiteRequest & { type: Type };

const no = (reason: PairRefusal, player?: string): PairRefused => ({ ok: false, reason, player });

/** The two players, if the first may challenge the second. */
export async function checkPair(
  db: Database,
  ids: string[],
): Promise<{ ok: true; pair: [Player, Player] } | PairRefused> {
  const pair: Player[] = [];
  for (const id of ids) {
    const player = await playerById(db, id);
    if (!player || player.closed || pair[0]?.id === id) return no("unknown-player", id);
    const open = await openGamesOf(db, id);
    const running = open.filter(({ status }) => status === "running");
    // Only one's own challenges count, so that nobody can use up another's.
    const unanswered = id === ids[0] ? open.filter((game) => game.status === "set-up" && game.theirTurn) : [];
    if (running.length >= MAX_RUNNING_GAMES || unanswered.length >= MAX_UNANSWERED_CHALLENGES) {
      return no("too-many-games", id);
    }
    pair.push(publicPlayer(player));
  }
  return (await areBlocked(db, ids[0], ids[1])) ? no("blocked") : { ok: true, pair: [pair[0], pair[1]] };
}

/** It stops only further correspondence challenges, so that a flood of them keeps nobody from playing. */
async function isSwamped(db: Database, playerId: string): Promise<boolean> {
  const open = await openGamesOf(db, playerId);
  return open.filter((game) => game.status === "set-up" && game.yourTurn).length >= MAX_WAITING_CHALLENGES;
}

/** Stores a game as being set up, and opens its room. */
export async function createGame(
  { db, tellRoom, now }: Services,
  { type: _, players: ids, ...newGame }: Request<"create-game">,
): Promise<SiteAnswers["create-game"]> {
  const { game: id, terms } = newGame;
  const checked = await retryOnConflict(async () => {
    const known = await statusOf(db, id);
    if (known && known !== "set-up") return undefined;
    const answer = await checkPair(db, ids);
    if (known || !answer.ok) return answer;
    if (!isLive(terms) && (await isSwamped(db, ids[1]))) return no("too-many-games", ids[1]);
    await writeAll(db, [
      db.insert(games).values({ id, status: "set-up", terms, createdAt: now() }),
      db.insert(seats).values(ids.map((playerId) => ({ gameId: id, playerId }))),
    ]);
    return answer;
  });
  if (checked?.ok === false) return checked;
  if (checked) await tellRoom(`game/${id}`, { type: "create", players: checked.pair, ...newGame });
  return { ok: true };
}

/** Says yes or no to the start of play. A yes holds both stakes and takes both live seats, in one batch. */
export function startGame(services: Services, request: Request<"start">): Promise<SiteAnswers["start"]> {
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

    await writeAll(db, startWrites(db, { ...game, terms }, { black, white }, now()));
    const players = { black: publicPlayer(black), white: publicPlayer(white) };
    log.info("game-started", {
      game: id,
      black: black.id,
      white: white.id,
      kind: terms.kind,
      stake: terms.stake,
    });
    tellLobby(services, { type: "game-started", game: { id, terms, ...players } });
    return { ok: true, terms, players };
  });
}

async function whyNot(
  db: Database,
  pair: PlayerRow[],
  { game, terms }: Request<"start">,
): Promise<PairRefused | undefined> {
  for (const { id, closed, taler } of pair) {
    if (closed) return no("unknown-player", id);
    if (taler < terms.stake) return no("not-enough-taler", id);
    // This very game may have been started in the meantime. Then the write conflicts, and the next try says yes.
    const running = (await openGamesOf(db, id)).filter(
      (open) => open.status === "running" && open.id !== game,
    );
    if (isLive(terms) && running.some(({ live }) => live)) return no("already-playing", id);
    if (running.length >= MAX_RUNNING_GAMES) return no("too-many-games", id);
  }
  return (await areBlocked(db, pair[0].id, pair[1].id)) ? no("blocked") : undefined;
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
