// What an operator does to accounts. All of it works while the site runs. Each returns the line to print.
import { randomBytes } from "node:crypto";
import { eq } from "drizzle-orm";
import { isBotName } from "../../api/credentials.js";
import { ban, unban } from "../accounts/closing.js";
import type { Passwords } from "../accounts/passwords.js";
import { playerByName, type PlayerRow } from "../accounts/players.js";
import { dropSessionsOf } from "../accounts/sessions.js";
import { writeAll, type Database } from "../database/database.js";
import { players } from "../database/schema.js";
import { OperatorError } from "./operator-error.js";

async function named(db: Database, name: string): Promise<PlayerRow> {
  const player = await playerByName(db, name);
  if (!player) throw new OperatorError(`Nobody is called ${JSON.stringify(name)}.`);
  return player;
}

export async function banPlayer(db: Database, name: string): Promise<string> {
  const player = await named(db, name);
  await ban(db, player.id);
  return `${player.name} is banned. The running site resigns their games within seconds.`;
}

export async function unbanPlayer(db: Database, name: string): Promise<string> {
  const player = await named(db, name);
  await unban(db, player.id);
  return `${player.name} may play again.`;
}

/** The password is made here, so that it stands in no shell history. A guest's account becomes a secured one. */
export async function resetPassword(db: Database, name: string, passwords: Passwords): Promise<string> {
  const player = await named(db, name);
  if (isBotName(player.name))
    throw new OperatorError(`${player.name} has no password. add-bot gives it a new token.`);
  const password = randomBytes(12).toString("base64url");
  const passwordHash = await passwords.hash(password);
  await writeAll(db, [
    db.update(players).set({ passwordHash }).where(eq(players.id, player.id)),
    ...dropSessionsOf(db, player.id),
  ]);
  return `${player.name} is logged out everywhere. Their new password: ${password}`;
}
