// Fills a site's database with games in SQL alone, as settling a million one by one would take hours.
import { pathToFileURL } from "node:url";
import { deflateRawSync } from "node:zlib";
import { DEFAULT_TERMS } from "@hinoki-go/party/protocol";
import { createClient } from "@libsql/client";
import { playMatch } from "../../site/src/server/testing/matches.js";

/** Each has about a hundred games, however many are stored. */
export const playersFor = (games: number): number => 2 * Math.ceil(games / 100);
/** This player sits in every twentieth game. */
export const BUSIEST = "player0";
const RUNNING = 500;

const count = (to: number): string =>
  `WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < ${to - 1})`;

/** Games get random ids and lie in the order of time, so that a player's rows are as scattered as in life. */
export async function fillArchive(file: string, games: number): Promise<void> {
  const terms = { ...DEFAULT_TERMS, size: 19 } as const;
  const events = playMatch(terms, { winner: "black", moves: 200 }, 0);
  const result = JSON.stringify({ winner: "black", reason: "resignation", rated: true });
  const gains = JSON.stringify({ points: 10, eloChange: 12, taler: 0, elo: 1512, rank: "6k" });
  const client = createClient({ url: pathToFileURL(file).href, concurrency: 1 });
  await client.executeMultiple(`
    PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA foreign_keys = OFF;
    PRAGMA cache_size = -1000000; PRAGMA temp_store = MEMORY;
    BEGIN;
    CREATE TEMP TABLE plan AS ${count(games + RUNNING)}
      SELECT lower(hex(randomblob(6))) AS id, i < ${games} AS done, 1600000000000 + i * 60000 AS at,
        'player' || iif(i % 20 = 0, 0, 2 * (abs(random()) % ${playersFor(games) / 2})) AS black,
        'player' || (2 * (abs(random()) % ${playersFor(games) / 2}) + 1) AS white FROM n;
    CREATE TEMP VIEW sides AS
      SELECT id, done, at, iif(color = 'black', black, white) AS player, color
      FROM plan CROSS JOIN (SELECT 'black' AS color UNION ALL SELECT 'white');

    INSERT INTO games (id, status, terms, created_at, started_at, ended_at, strength, moves, result, picture)
      SELECT id, iif(done, 'finished', 'running'), '${JSON.stringify(terms)}', at, at, iif(done, at, NULL),
        abs(random()) % 4000, 200, '${result}', '${".".repeat(361)}' FROM plan;
    INSERT INTO game_events SELECT id, x'${deflateRawSync(JSON.stringify(events)).toString("hex")}' FROM plan WHERE done;
    INSERT INTO seats (game_id, player_id, color, elo, rank, ended_at, gains)
      SELECT id, player, color, 1500, '6k', iif(done, at, NULL), '${gains}' FROM sides;
    INSERT INTO ratings
      SELECT player, row_number() OVER (PARTITION BY player ORDER BY at), id, 1500, 0, at FROM sides WHERE done ORDER BY at;
    INSERT INTO tallies SELECT player_id, 19, 'black', 1, 'win', count(*) FROM ratings GROUP BY player_id;
    INSERT INTO players
      SELECT player_id, player_id, player_id, NULL, 0, NULL, games, iif(player_id = '${BUSIEST}', -900, abs(random()) % 2500),
        random() % 500, games, 0, 0, abs(random()) % 3000 FROM tallies;
    COMMIT;`);
  client.close();
}
