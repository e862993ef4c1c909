import type { Command } from "./command.js";
import { gtp } from "./gtp.js";

export const COMMANDS: Record<string, Command> = { gtp };
