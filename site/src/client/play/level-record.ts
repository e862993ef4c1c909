import { LEVEL_RANKS, RANKS, type Level, type Rank } from "@hinoki-go/engine";
import type { MatchEvent } from "@hinoki-go/rules/match";
import { stored } from "../stored.js";
import type { CurrentGame } from "./current-games.js";

const LONGEST_STEP = 3;
/** A game that is given up at once says nothing of the player. */
const MIN_MOVES = 10;

/** The rank to play next, and the run that led there: wins in a row, or losses below zero. */
interface Suggestion {
  rank: Rank;
  run: number;
}

interface LevelRecord {
  /** By level, or by the rank that was chosen in its place. */
  levels: Partial<Record<Level | Rank, { wins: number; losses: number }>>;
  next?: Suggestion;
  /** The game that was counted last, which a reload must not count again. */
  counted?: string;
}

export const levelRecord = stored<LevelRecord>("level-record", 1, { levels: {} });

/** Rises by one with each rank, also beyond those that the engine has. */
function stepOf(rank: Rank): number {
  return rank.endsWith("d") ? parseInt(rank) : 1 - parseInt(rank);
}

function rankAt(step: number): Rank {
  return RANKS.findLast((rank) => stepOf(rank) <= step) ?? RANKS[0];
}

/** What the results suggest. Before any game has moved it, that is one above the strongest level mostly beaten. */
export function suggestedRank({ next, levels }: LevelRecord): Rank | undefined {
  if (next) return rankAt(stepOf(next.rank));
  const beaten = (Object.entries(LEVEL_RANKS) as [Level, Rank][]).findLast(
    ([level]) => (levels[level]?.wins ?? 0) > (levels[level]?.losses ?? 0),
  );
  return beaten && rankAt(stepOf(beaten[1]) + 1);
}

/**
 * A win leads one rank above the opponent and a loss one below, and up to three in a run. Beating someone weaker than
 * the suggestion, or losing to someone stronger, is no news.
 */
function nextAfter(record: LevelRecord, opponent: Level | Rank, won: boolean): Suggestion | undefined {
  const suggested = suggestedRank(record);
  const levelRank = LEVEL_RANKS[opponent as Level] as Rank | undefined;
  // Trying Strong once makes nobody a first kyu.
  if (!suggested && levelRank && !won) return undefined;
  const played = stepOf(levelRank ?? (opponent as Rank));
  const way = won ? 1 : -1;
  if (suggested && (played - stepOf(suggested)) * way < 0) return record.next ?? { rank: suggested, run: 0 };
  const run = Math.min(LONGEST_STEP, Math.max(0, (record.next?.run ?? 0) * way) + 1) * way;
  return { rank: rankAt(played + run), run };
}

/** Whether a result tells how strong the player is: the game was even, and was not won with Undo. */
function isTelling(events: MatchEvent[], won: boolean): boolean {
  const count = (type: MatchEvent["type"]): number => events.filter((event) => event.type === type).length;
  const [start] = events;
  return (
    count("played") >= MIN_MOVES &&
    start.type === "started" &&
    start.terms.handicap === 0 &&
    !(won && count("undone") > 0)
  );
}

/** The record with a finished game against the computer added. The same record, if the game adds nothing. */
export function withResult(
  record: LevelRecord,
  { id, game: { events, computer } }: CurrentGame,
): LevelRecord {
  const last = events.at(-1);
  const { levels, counted } = record;
  if (!computer || last?.type !== "ended" || !last.result.winner || counted === id) return record;
  const opponent = computer.rank ?? computer.level;
  const won = last.result.winner !== computer.color;
  const { wins = 0, losses = 0 } = levels[opponent] ?? {};
  const tally = won ? { wins: wins + 1, losses } : { wins, losses: losses + 1 };
  const next = isTelling(events, won) ? nextAfter(record, opponent, won) : record.next;
  return { levels: { ...levels, [opponent]: tally }, next, counted: id };
}
