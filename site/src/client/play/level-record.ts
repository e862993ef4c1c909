import type { Level } from "@hinoki-go/engine";
import { stored } from "../stored.js";
import type { CurrentGame } from "./current-games.js";

interface LevelRecord {
  levels: Partial<Record<Level, { wins: number; losses: number }>>;
  /** The game that was counted last, which a reload must not count again. */
  counted?: string;
}

export const levelRecord = stored<LevelRecord>("level-record", 1, { levels: {} });

/** Adds a finished game against the computer to the record of its level. False if there was nothing new to count. */
export function countResult({ id, game: { events, computer } }: CurrentGame): boolean {
  const last = events.at(-1);
  const { levels, counted } = levelRecord.get();
  if (!computer || last?.type !== "ended" || !last.result.winner || counted === id) return false;
  const { wins = 0, losses = 0 } = levels[computer.level] ?? {};
  const tally =
    last.result.winner === computer.color ? { wins, losses: losses + 1 } : { wins: wins + 1, losses };
  levelRecord.set({ levels: { ...levels, [computer.level]: tally }, counted: id });
  return true;
}
