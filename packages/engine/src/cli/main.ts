import { describe } from "../api/options.js";
import { UsageError } from "./command.js";
import { COMMANDS } from "./commands.js";
import { hideProgress } from "./progress-bar.js";
import { packageVersion } from "./version.js";

const HELP = `Usage: hinoki-engine COMMAND [OPTIONS]

Commands:
${Object.entries(COMMANDS)
  .map(([name, { summary }]) => `  ${name.padEnd(8)} ${summary}`)
  .join("\n")}

"hinoki-engine COMMAND --help" describes a command. --version prints the version.`;

const isHelp = (argument: string): boolean => argument === "--help" || argument === "-h";

const [name = "", ...args] = process.argv.slice(2);
const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;

// A reader that has gone away, as `head` does, is no fault.
process.stdout.on("error", ({ code }: NodeJS.ErrnoException) => process.exit(code === "EPIPE" ? 0 : 1));

try {
  if (command && args.some(isHelp)) console.log(command.help);
  else if (command) await command.run(args);
  else if (isHelp(name) || name === "help") console.log(HELP);
  else if (name === "--version") console.log(packageVersion());
  else throw new UsageError(name ? `There is no command ${describe(name)}.` : "Name a command.");
} catch (error) {
  hideProgress();
  console.error(`hinoki-engine: ${(error as Error).message}`);
  if (error instanceof UsageError)
    console.error(command ? `See "hinoki-engine ${name} --help".` : `\n${HELP}`);
  process.exitCode = error instanceof UsageError ? 2 : 1;
}
