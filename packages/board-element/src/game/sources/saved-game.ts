import type { Level, Rank } from "@hinoki-go/engine";
import { maxHandicap, type Color } from "@hinoki-go/rules";
import {
  foldMatch,
  freeTime,
  MATCH_VERSION,
  startMatch,
  type MatchEvent,
  type TimeControl,
} from "@hinoki-go/rules/match";
import { isRank, LEVELS, readOpponent } from "./opponent.js";
import type { GameFault, Remark } from "./source.js";

export const SAVED_VERSION = 1;
const MIN_SIZE = 5;
const MAX_SIZE = 19;
const MAX_KOMI = 150;

/** A game at this device, as plain JSON that every later release opens. */
export interface SavedGame {
  version: number;
  events: MatchEvent[];
  /** Missing when two people play. A `rank` takes the place of the level. */
  computer?: { color: Color; level: Level; rank?: Rank; remark?: Remark };
  /** When the clock was stopped, as the page was hidden or closed. */
  stoppedAt?: number;
}

/** The attributes that describe a new game, as a page wrote them. */
export interface GameWish {
  size?: number;
  opponent?: string;
  color?: string;
  handicap?: number;
  komi?: number;
  time?: string;
}

/** "10+5" is minutes and increment, and "10+5x30" is minutes, periods and seconds. */
function readTime(text: string): TimeControl | undefined {
  const [, minutes, more, seconds] = /^(\d+)\+(\d+)(?:[x×](\d+))?$/.exec(text.replace(/\s/g, "")) ?? [];
  const time = seconds
    ? { type: "byo-yomi", minutes: +minutes, periods: +more, seconds: +seconds }
    : { type: "clock", minutes: +minutes, increment: +more };
  return freeTime(time);
}

/** A game that has not had a move yet, or what is wrong with the wish. */
export function newGame(wish: GameWish, now: number): SavedGame | GameFault {
  const size = Number(wish.size ?? 9);
  const handicap = Number(wish.handicap ?? 0);
  const komi = Number(wish.komi ?? (handicap ? 0.5 : 7.5));
  const color = wish.color || "black";
  const strength = readOpponent(wish.opponent ?? "");
  if (!Number.isInteger(size) || size < MIN_SIZE || size > MAX_SIZE) return "bad-size";
  if (wish.opponent && !strength) return "bad-opponent";
  if (color !== "black" && color !== "white") return "bad-color";
  const fits = Number.isInteger(handicap) && handicap >= 2 && handicap <= maxHandicap(size);
  if (handicap !== 0 && !fits) return "bad-handicap";
  if (!Number.isInteger(komi * 2) || Math.abs(komi) > MAX_KOMI) return "bad-komi";
  const time = wish.time ? readTime(String(wish.time)) : ({ type: "none" } as const);
  if (!time || (wish.time && wish.opponent)) return "bad-time";
  return {
    version: SAVED_VERSION,
    events: startMatch({ size, komi, handicap, time, kind: "local" }, now),
    computer: strength && { ...strength, color: color === "black" ? "white" : "black" },
  };
}

/** Why a saved game cannot be opened, if it cannot. It comes from storage, so it may be anything. */
export function faultIn(saved: SavedGame): GameFault | undefined {
  try {
    if (saved.version > SAVED_VERSION) return "newer";
    const { events, computer } = saved;
    if (events[0]?.type === "started" && events[0].version > MATCH_VERSION) return "newer";
    if (computer?.rank !== undefined && !isRank(computer.rank)) return "unreadable";
    const playable = !computer || (LEVELS.includes(computer.level) && /^(black|white)$/.test(computer.color));
    return playable && foldMatch(events).terms.kind === "local" ? undefined : "unreadable";
  } catch {
    return "unreadable";
  }
}
