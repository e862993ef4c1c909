// `hinoki-go bot`
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Account } from "../../api/players.js";
import { botText } from "../../language/en/server.js";
import { textIn } from "../../language/languages.js";
import { OperatorError } from "../operator/operator-error.js";
import { readBotOptions, type BotOptions } from "./bot-options.js";
import { BotPlayer } from "./bot-player.js";
import { Bridge } from "./bridge.js";
import { EngineProgram } from "./engine-program.js";
import { GtpProgram } from "./gtp-program.js";
import { supervised, type Program } from "./program.js";
import { BANNED, SiteLink, TOKEN_REFUSED } from "./site-link.js";

const RETRY_MS = 2000;

const log = (line: string): void => console.log(`${new Date().toISOString()} ${line}`);

/** Waits for a site that is not up yet, as when both are started together. */
async function accountAt(site: SiteLink): Promise<Account> {
  for (let hasSaid = false; ; await sleep(RETRY_MS)) {
    const answer = await site
      .request<{ account?: Account | null }>("GET", "account")
      .catch((error: Error) => error);
    if (answer instanceof Error) {
      const why =
        answer instanceof SyntaxError
          ? "it does not answer as a Hinoki site"
          : ((answer.cause as Error | undefined) ?? answer).message;
      if (!hasSaid) log(`Waiting for ${site.origin}: ${why}`);
      hasSaid = true;
    } else if (!answer.account) throw new OperatorError(TOKEN_REFUSED);
    else if (answer.account.banned) throw new OperatorError(BANNED);
    else return answer.account;
  }
}

async function connect(options: BotOptions, site: SiteLink, program: Program): Promise<Bridge> {
  const { elo, terms, patienceMs, language } = options;
  const account = await accountAt(site);
  const name = await supervised(program, patienceMs, () => program.start()).catch((fault: Error) => {
    throw new OperatorError(`The program does not speak GTP. ${fault.message}`);
  });
  if (elo !== undefined && elo !== account.elo) {
    await site
      .request("PUT", "account/strength", { elo })
      .catch((error: Error) => log(`The rank stays ${account.rank}. ${error.message}`));
  }
  log(`${name} plays as ${account.name} on ${site.origin}.`);
  const player = new BotPlayer(program, patienceMs, log);
  return new Bridge({ id: account.id, site, player, terms, words: await textIn(language, botText), log });
}

/** Runs until it is interrupted, or the site shuts the bot out. A running game is left for the next start to take up. */
export async function bot(args: string[], env: NodeJS.ProcessEnv): Promise<void> {
  const options = readBotOptions(args, env);
  const site = new SiteLink(options.origin, options.token);
  const program =
    typeof options.program === "string"
      ? new GtpProgram(options.program)
      : new EngineProgram(options.program);
  const interrupted = Promise.race(
    ["SIGINT", "SIGTERM", "SIGHUP"].map((signal) => once(process, signal)),
  ).then(() => undefined);
  let bridge: Bridge | undefined;
  // Not sooner: a program that is stopped in the middle of a question would be restarted.
  process.once("exit", () => program.stop());
  try {
    bridge = await Promise.race([connect(options, site, program), interrupted]);
    await Promise.race([site.shutOut, interrupted]);
  } finally {
    bridge?.close();
  }
}
