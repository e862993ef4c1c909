import type { Command } from "./command.js";
import { gtp } from "./gtp.js";
import { review } from "./review.js";
import { solve } from "./solve.js";

export const COMMANDS: Record<string, Command> = { gtp, solve, review };
