import { parseArgs } from "node:util";
import { describe } from "../api/options.js";

/** A subcommand of `hinoki-engine`. */
export interface CliCommand {
  /** One line, for the list of commands. */
  summary: string;
  /** What `--help` prints. */
  help: string;
  run(args: string[]): Promise<void>;
}

/** A fault in the command line. It is printed with a pointer to `--help`, and the exit code is 2. */
export class UsageError extends Error {}

type Flags = Record<string, "string" | "boolean">;
type Values<Known extends Flags> = {
  [Name in keyof Known]?: Known[Name] extends "string" ? string : boolean;
};

/** Reads `--flags`, a plain argument for each of the `expected` names, and `most` in all. */
export function readArguments<Known extends Flags>(
  args: string[],
  known: Known,
  expected: string[] = [],
  most: number = expected.length,
): { flags: Values<Known>; positionals: string[] } {
  const options = Object.fromEntries(Object.entries(known).map(([name, type]) => [name, { type }]));
  const { values, positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    if (!Object.hasOwn(known, token.name))
      throw new UsageError(`There is no option ${describe(token.rawName)}.`);
    const needsValue = known[token.name] === "string";
    if (needsValue === (token.value === undefined)) {
      throw new UsageError(`${token.rawName} ${needsValue ? "needs a" : "takes no"} value.`);
    }
  }
  if (positionals.length < expected.length)
    throw new UsageError(`${expected[positionals.length]} is missing.`);
  if (positionals.length > most) {
    throw new UsageError(`The argument ${describe(positionals[most])} is one too many.`);
  }
  return { flags: values as Values<Known>, positionals };
}

export function wholeNumberFlag(
  flag: string,
  text: string | undefined,
  least: number,
  most: number,
): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new UsageError(`${flag} must be a whole number from ${least} to ${most}, not ${describe(text)}.`);
}

/** `--time SECONDS`, in milliseconds. */
export function timeFlag(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (/^[\d.]+$/.test(text) && Number(text) > 0 && Number(text) <= 86_400) return Number(text) * 1000;
  throw new UsageError(
    `--time must be a number of seconds, above 0 and at most 86400, not ${describe(text)}.`,
  );
}

export function choiceFlag<Choice extends string>(
  flag: string,
  text: string | undefined,
  choices: readonly Choice[],
): Choice | undefined {
  const choice = choices.find((candidate) => candidate === text?.toLowerCase());
  if (choice !== undefined || text === undefined) return choice;
  throw new UsageError(`${flag} must be one of ${choices.join(", ")}, not ${describe(text)}.`);
}
