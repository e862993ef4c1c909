import { mergeTraining, type TrainingEntry, type Try } from "../../api/training.js";
import { session } from "../account/session.js";
import { askToKeepStorage } from "../keep-storage.js";
import { trainingLogs, type TrainingLogs } from "./stored-logs.js";

/** How far another device's clock may be ahead, and still have its entries come before ours. */
const CLOCK_SLACK_MS = 3_600_000;

const ownerKey = (): string => (session.player?.guest === false ? session.player.id : "");

/** Hands a visitor's log to the member who is here. */
function handedOver(): TrainingLogs {
  const [logs, owner] = [trainingLogs.get() ?? {}, ownerKey()];
  if (!owner || !logs[""]) return logs;
  return { ...logs, "": undefined, [owner]: mergeTraining(logs[""], logs[owner] ?? []) };
}

/** A long log is slow to read from storage. */
let read: TrainingEntry[] | undefined;
trainingLogs.subscribe(() => (read = undefined));
session.subscribe(() => {
  read = undefined;
  if (ownerKey() && trainingLogs.get()?.[""]) trainingLogs.set(handedOver());
});

/** The training of whoever is at the device. Elements follow it with `watch(this, training, session)`. */
export const training = {
  get entries(): TrainingEntry[] {
    return (read ??= handedOver()[ownerKey()] ?? []);
  },
  subscribe: trainingLogs.subscribe,
  add(entries: TrainingEntry[]): void {
    const logs = handedOver();
    const before = logs[ownerKey()] ?? [];
    const after = mergeTraining(before, entries);
    if (JSON.stringify(after) === JSON.stringify(before)) return;
    askToKeepStorage();
    trainingLogs.set({ ...logs, [ownerKey()]: after });
  },
  /** Now, or just after the latest try. */
  addTry(puzzle: string, result: Try["result"], first?: Try["first"]): void {
    const now = Date.now();
    const latest = training.entries.filter(
      (entry) => entry.type === "try" && entry.at < now + CLOCK_SLACK_MS,
    );
    const at = Math.max(now, ((latest.at(-1) as Try | undefined)?.at ?? 0) + 1);
    training.add([{ type: "try", puzzle, at, result, first }]);
  },
  /** For an account that has just been deleted. */
  forget(playerId: string): void {
    const logs = trainingLogs.get();
    if (logs) trainingLogs.set({ ...logs, "": undefined, [playerId]: undefined });
  },
};

/** Notes that a puzzle was played outside the training, so that it is not rated there as a first try. */
export function noteSeen(puzzle: string): void {
  const isKnown = training.entries.some((entry) => entry.puzzle === puzzle);
  if (!isKnown) training.addTry(puzzle, "seen");
}
