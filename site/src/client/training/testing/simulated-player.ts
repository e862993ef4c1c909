import { startRating } from "../../../api/puzzle-rating.js";
import type { TrainingEntry } from "../../../api/training.js";
import { nextExercise } from "../choice.js";
import { standingOf } from "../standing.js";

export interface SimulatedPlayer {
  skill: number;
  /** How much harder than its level says a puzzle really is. */
  misjudged(id: string): number;
  random(): number;
}

/** Trains as the page does, solving with the chance that Elo's formula gives. Returns the rating after each puzzle. */
export function train({ skill, misjudged, random }: SimulatedPlayer, puzzles: number): number[] {
  const entries: TrainingEntry[] = [];
  const start = Date.UTC(2027, 0, 4, 12) + Math.floor(random() * 60_000);
  const circumstances = {
    today: "2027-01-03",
    ratings: {},
    known: new Set<string>(),
    skipped: new Set<string>(),
  };
  while (entries.length < puzzles) {
    const standing = standingOf(entries);
    const { id } = nextExercise(standing, circumstances)!;
    const solved = random() < 1 / (1 + 10 ** ((startRating(id) + misjudged(id) - skill) / 400));
    const first = {
      puzzle: startRating(id),
      player: standing.player.rating,
      deviation: standing.player.deviation,
    };
    entries.push({
      type: "try",
      puzzle: id,
      at: start + entries.length,
      result: solved ? "solved" : "failed",
      first,
    });
  }
  return standingOf(entries)
    .ratings.slice(1)
    .map(({ rating }) => rating);
}
