import type { Level } from "@hinoki-go/engine";
import { stored } from "../stored.js";
import type { CurrentGame } from "./current-games.js";

interface LevelRecord {
  levels: Partial<Record<Level, { wins: number; losses: number }>>;
  /** The game that was counted last, which a reload must not count again. */
  counted?: string;
}

export const levelRecord = stored<LevelRecord>("level-record", 1, { levels: {} });

/** The record with a finished game against the computer added. The same record, if the game adds nothing. */
export function withResult(
  record: LevelRecord,
  { id, game: { events, computer } }: CurrentGame,
): LevelRecord {
  const last = events.at(-1);
  const { levels, counted } = record;
  if (!computer || last?.type !== "ended" || !last.result.winner || counted === id) return record;
  const { wins = 0, losses = 0 } = levels[computer.level] ?? {};
  const tally =
    last.result.winner === computer.color ? { wins, losses: losses + 1 } : { wins: wins + 1, losses };
  return { levels: { ...levels, [computer.level]: tally }, counted: id };
}
