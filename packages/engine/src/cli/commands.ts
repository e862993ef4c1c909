import type { CliCommand } from "./command.js";
import { gtp } from "./gtp.js";
import { review } from "./review.js";
import { solve } from "./solve.js";

export const COMMANDS: Record<string, CliCommand> = { gtp, solve, review };
