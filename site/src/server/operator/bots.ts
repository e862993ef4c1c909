// Accounts for programs. Both commands work while the site runs, and return what to print.
import { randomBytes } from "node:crypto";
import { BOT_MARK, isBotName, isValidName, tidyName } from "../../api/credentials.js";
import type { Passwords } from "../accounts/passwords.js";
import { newPlayer, playerByName } from "../accounts/players.js";
import { dropSessionsOf, newBotToken } from "../accounts/sessions.js";
import { writeAll, type Database } from "../database/database.js";
import { OperatorError } from "./operator-error.js";

/** The operator may type the name with its mark or without. */
function markedName(typed: string): string {
  const name = tidyName(typed);
  const bare = isBotName(name) ? name.slice(0, -BOT_MARK.length) : name;
  if (isValidName(bare)) return bare + BOT_MARK;
  throw new OperatorError(
    "A name has 2 to 20 letters and digits of one alphabet, with single spaces, dots, - or _ between.",
  );
}

/** Makes the account if there is none, and gives it a new token. */
export async function addBot(db: Database, typed: string, passwords: Passwords): Promise<string> {
  const name = markedName(typed);
  const known = await playerByName(db, name);
  if (known?.closed) throw new OperatorError(`${known.name} is banned. Unban it first.`);
  // With a password that nobody knows, the account is no guest's: it cannot be renamed, and is never purged.
  const { player, writes } = known
    ? { player: known, writes: [] }
    : newPlayer(db, name, await passwords.hash(randomBytes(32).toString("base64url")), Date.now());
  const { token, writes: tokenWrites } = newBotToken(db, player.id);
  await writeAll(db, [...writes, ...tokenWrites]);
  const news = known ? "has a new token, and any earlier one is withdrawn" : "has an account";
  return `${player.name} ${news}. The token is shown only now:\nHINOKI_TOKEN=${token}`;
}

/** The account and its games stay. */
export async function withdrawBot(db: Database, typed: string): Promise<string> {
  const player = await playerByName(db, markedName(typed));
  if (!player) throw new OperatorError(`No bot is called ${JSON.stringify(typed)}.`);
  await writeAll(db, dropSessionsOf(db, player.id));
  return `The token of ${player.name} is withdrawn. The running site closes its sockets within seconds.`;
}
