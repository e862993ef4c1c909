import { Readable } from "node:stream";
import { unpackRecord } from "@hinoki-go/party/protocol";
import { writeSgf } from "@hinoki-go/rules/sgf";
import { eq } from "drizzle-orm";
import { ratings, taler } from "../database/schema.js";
import { finishedGamesOf } from "../games/archive.js";
import { openGamesOf } from "../games/open-games.js";
import type { Services } from "../services.js";
import { progressOf } from "../standing/progress.js";
import { studiesOf } from "../studies/stored-studies.js";
import { freshCopy } from "../studies/study-rooms.js";
import { trainingOf } from "../training/training-log.js";
import { accountOf, type PlayerRow } from "./players.js";

const GAMES_AT_A_TIME = 50;

/** All that the site holds about a player, but for password and sessions, as JSON. Studies and games are streamed. */
export async function exportAccount(
  services: Services,
  player: PlayerRow,
): Promise<ReadableStream<Uint8Array>> {
  const { db } = services;
  const head = JSON.stringify({
    version: 1,
    account: { ...(await accountOf(db, player)), joinedAt: player.joinedAt },
    progress: await progressOf(db, player.id),
    training: (await trainingOf(db, player.id)).entries,
    ratings: await db.select().from(ratings).where(eq(ratings.playerId, player.id)).orderBy(ratings.seq),
    taler: await db.select().from(taler).where(eq(taler.playerId, player.id)).orderBy(taler.seq),
    openGames: await openGamesOf(db, player.id),
    openChallenges: await services.askLobby({ type: "posted-by", player: player.id }).then(
      ({ challenges }) => challenges,
      () => null,
    ),
  });

  return Readable.toWeb(
    Readable.from(parts(services, player.id, head), { objectMode: false }),
  ) as ReadableStream;
}

async function* parts(services: Services, player: string, head: string): AsyncGenerator<Uint8Array> {
  const { db } = services;
  yield Buffer.from(`${head.slice(0, -1)},"studies":[`);
  for (const [index, study] of (await studiesOf(db, player)).entries()) {
    const copy = await freshCopy(services, study.id);
    const sgf = copy && writeSgf(unpackRecord(copy.record).root);
    yield Buffer.from(`${index ? "," : ""}\n${JSON.stringify({ ...study, sgf })}`);
  }
  yield Buffer.from('],"games":[\n');
  let before: string | undefined;
  do {
    const page = await finishedGamesOf(db, player, { limit: GAMES_AT_A_TIME, before, withEvents: true });
    before = page.next;
    const lines = page.games.map((game) => JSON.stringify(game)).join(",\n");
    yield Buffer.from(lines + (before ? ",\n" : "\n]}\n"));
  } while (before);
}
