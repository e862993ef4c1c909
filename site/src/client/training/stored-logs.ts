import type { TrainingEntry } from "../../api/training.js";
import { stored } from "../stored.js";

/** By the id of a member. Under "" is the log of a visitor or a guest, which passes to whoever logs in next. */
export type TrainingLogs = Record<string, TrainingEntry[] | undefined>;

export const trainingLogs = stored<TrainingLogs | null>("training", 1, null);
