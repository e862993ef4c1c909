import { join } from "node:path";

const node = (script: string): string =>
  `"${process.execPath}" --import tsx --conditions=@hinoki-go/source "${join(import.meta.dirname, script)}"`;

const SHORT_NAMES: Record<string, string> = {
  hinoki: `${node("../../packages/engine/src/cli/main.ts")} gtp`,
  novice: node("novice-gtp.ts"),
};

/** Spells out a command that starts with "hinoki" (this checkout's engine) or "novice". */
export function fullCommand(command: string): string {
  return command.replace(/^(hinoki|novice)(?= |$)/, (name) => SHORT_NAMES[name]);
}
