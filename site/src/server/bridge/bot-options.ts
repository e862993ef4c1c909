import { parseArgs } from "node:util";
import { LEVEL_RANKS, LEVELS, RANKS, type MoveOptions } from "@hinoki-go/engine";
import { SIZES } from "@hinoki-go/party/protocol";
import { DECLARABLE_ELOS, formatRank } from "../../api/rank.js";
import { LANGUAGE_TAGS, type Language } from "../../language/languages.js";
import { OperatorError } from "../operator/operator-error.js";
import type { BotTerms } from "./policy.js";

const FLAGS = {
  site: { type: "string" },
  gtp: { type: "string" },
  level: { type: "string" },
  rank: { type: "string" },
  sizes: { type: "string", default: SIZES.join() },
  "max-handicap": { type: "string", default: "9" },
  "min-seconds": { type: "string", default: "2" },
  patience: { type: "string", default: "120" },
  lang: { type: "string", default: "en" },
} as const;

export interface BotOptions {
  origin: string;
  token: string;
  /** A shell command, or the strength of our own engine. */
  program: string | Pick<MoveOptions, "level" | "rank">;
  /** What the account says of its strength. */
  elo?: number;
  terms: BotTerms;
  patienceMs: number;
  language: Language;
}

function refuse(message: string): never {
  throw new OperatorError(message);
}

function oneOf<Value>(flag: string, text: string, values: readonly Value[]): Value {
  const which =
    values.length > 5
      ? `from ${String(values[0])} to ${String(values.at(-1))}`
      : `one of ${values.join(", ")}`;
  return values.find((value) => String(value) === text.trim()) ?? refuse(`--${flag} is ${which}.`);
}

function wholeNumber(flag: string, text: string, least: number, most: number): number {
  const fits = /^\d+$/.test(text) && +text >= least && +text <= most;
  return fits ? +text : refuse(`--${flag} is a whole number from ${least} to ${most}.`);
}

function readFlags(args: string[]): ReturnType<typeof parseArgs<{ options: typeof FLAGS }>>["values"] {
  try {
    return parseArgs({ args, options: FLAGS }).values;
  } catch (error) {
    return refuse((error as Error).message);
  }
}

export function readBotOptions(args: string[], env: NodeJS.ProcessEnv): BotOptions {
  const flags = readFlags(args);
  const { site = "", gtp, level, rank } = flags;
  const token = env.HINOKI_TOKEN?.trim() ?? "";
  if (!/^https?:\/\//.test(site) || !URL.canParse(site))
    refuse("--site is the site's address, such as https://go.example.org.");
  if (!/^[\w-]+$/.test(token))
    refuse("HINOKI_TOKEN must hold the bot's token. The site's operator gets one with add-bot.");
  if (gtp?.trim() === "") refuse("--gtp is the command that runs the program.");
  if (level !== undefined && (gtp ?? rank) !== undefined)
    refuse("--level goes with neither --gtp nor --rank.");

  const declarable = DECLARABLE_ELOS.map((elo) => formatRank({ elo }));
  const ownLevel = oneOf("level", level ?? "strong", LEVELS);
  const shown =
    rank === undefined
      ? gtp
        ? undefined
        : LEVEL_RANKS[ownLevel]
      : oneOf<string>("rank", rank, gtp ? declarable : RANKS);
  return {
    origin: new URL(site).origin,
    token,
    program: gtp ?? (rank ? { rank: oneOf("rank", rank, RANKS) } : { level: ownLevel }),
    // Nobody can claim more than the strongest of these.
    elo: shown === undefined ? undefined : DECLARABLE_ELOS.at(declarable.indexOf(shown)),
    terms: {
      sizes: [...new Set(flags.sizes.split(",").map((size) => oneOf("sizes", size, SIZES)))],
      maxHandicap: wholeNumber("max-handicap", flags["max-handicap"], 0, 9),
      minSeconds: wholeNumber("min-seconds", flags["min-seconds"], 0, 600),
    },
    patienceMs: wholeNumber("patience", flags.patience, 1, 3600) * 1000,
    language: oneOf("lang", flags.lang, LANGUAGE_TAGS),
  };
}
