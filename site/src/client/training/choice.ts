import { capturePuzzleIds, dailyPuzzleId, puzzleIds } from "@hinoki-go/board-element/puzzles";
import { startRating } from "../../api/puzzle-rating.js";
import type { Own } from "../../api/training.js";
import { addDays } from "../puzzles/streak.js";
import type { Standing } from "./standing.js";

const SHIPPED = new Set([...capturePuzzleIds(), ...puzzleIds().flat()]);
/** Puzzles whose ratings differ by less than this are mixed. */
const SPREAD = 200;
/** Rather than a new puzzle that is further from the player than this, an old one comes again. */
const REACH = 450;
/** A solution that is shown spoils that puzzle's day, so the training keeps away from the coming ones. */
const DAYS_SPARED = 90;

export interface Exercise {
  id: string;
  /** A puzzle that is met for the first time, one that is due, or one that is neither. Only the first is rated. */
  reason: "new" | "due" | "again";
  /** Which of the board's eight symmetries. */
  turn: number;
  own?: Own;
}

export interface Circumstances {
  today: string;
  /** The ratings that the site has adjusted. */
  ratings: Record<string, number | undefined>;
  /** Solved or shown, perhaps before there was any training. */
  known: ReadonlySet<string>;
  skipped: ReadonlySet<string>;
}

export const ratingOf = (id: string, { ratings }: Pick<Circumstances, "ratings">): number =>
  ratings[id] ?? startRating(id);

/** From 0 to 1. It stands in for chance, so that a reload brings the same puzzle. */
function scatter(text: string): number {
  let hash = 0x811c9dc5;
  for (const letter of `${text}..`) hash = Math.imul(hash ^ (hash >>> 15) ^ letter.charCodeAt(0), 0x2c1b3c6d);
  return (hash >>> 0) / 2 ** 32;
}

function least(ids: string[], measure: (id: string) => number): string | undefined {
  return ids.map((id) => ({ id, size: measure(id) })).sort((a, b) => a.size - b.size)[0]?.id;
}

/** The puzzles that will come back, the earliest first. */
export function returnsOf({ puzzles, own }: Standing): { id: string; date: string }[] {
  return [...puzzles]
    .flatMap(([id, { due }]) => (due && (SHIPPED.has(id) || own.has(id)) ? { id, date: due.date } : []))
    .sort((a, b) => a.date.localeCompare(b.date));
}

/** A puzzle that the player has met: turned or mirrored, and not as it was the last time. */
export function exerciseAgain({ puzzles, own }: Standing, id: string, today: string): Exercise {
  const { verdicts = 0, due } = puzzles.get(id) ?? {};
  const turn = verdicts && 1 + ((Math.floor(scatter(id) * 7) + verdicts) % 7);
  return { id, reason: due && due.date <= today ? "due" : "again", turn, own: own.get(id) };
}

/** What is due, else a new puzzle near the player's rating, else the near one that was played longest ago. */
export function nextExercise(standing: Standing, circumstances: Circumstances): Exercise | undefined {
  const { today, known, skipped } = circumstances;
  const { player, puzzles, ratings } = standing;
  const due = returnsOf(standing).find(({ id, date }) => date <= today && !skipped.has(id));
  if (due) return exerciseAgain(standing, due.id, today);

  const spared = new Set(
    Array.from({ length: DAYS_SPARED }, (_, days) => dailyPuzzleId(addDays(today, days))),
  );
  const open = [...SHIPPED].filter((id) => !skipped.has(id) && !spared.has(id) && !puzzles.get(id)?.due);
  const distance = (id: string): number => Math.abs(ratingOf(id, circumstances) - player.rating);
  const nearest = Math.min(...open.map(distance));
  const near = open.filter((id) => distance(id) <= nearest + REACH);
  const isHintedOnly = (id: string): boolean =>
    puzzles.get(id)?.hinted === true && !puzzles.get(id)?.verdicts;
  const fresh = near.filter((id) => !known.has(id) && (!puzzles.has(id) || isHintedOnly(id)));
  const seed = `${ratings.length} ${ratings[0]?.at}`;
  const id = least(fresh, (id) => distance(id) + SPREAD * scatter(`${seed} ${id}`));
  if (id) return { id, reason: "new", turn: 0 };
  const oldest = least(near, (id) => puzzles.get(id)?.lastAt ?? 0);
  return oldest === undefined ? undefined : exerciseAgain(standing, oldest, today);
}
