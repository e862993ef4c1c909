import { eq, sql } from "drizzle-orm";
import type { Context } from "hono";
import { isConflict, type Database, type Write } from "../database/database.js";
import { players } from "../database/schema.js";
import { addressOf } from "../http/address.js";
import { HttpRefusal } from "../http/refusal.js";
import type { Services } from "../services.js";
import type { PlayerRow } from "./players.js";

/**
 * Refuses unless this is the player's password. Guesses are limited for each address, so that a stranger's
 * guesses lock nobody out, and more loosely for the account as a whole.
 */
export async function checkPassword(
  c: Context,
  { limits, passwords, settings }: Services,
  player: PlayerRow | undefined,
  password: string,
): Promise<PlayerRow> {
  const address = addressOf(c, settings);
  limits.spend("passwordsByAddress", address);
  // Names are public, so a quick refusal gives nothing away.
  if (!player?.passwordHash) throw new HttpRefusal("wrong-password");
  limits.spend("wrongPasswordsByNameAndAddress", `${player.id} ${address}`);
  limits.spend("wrongPasswordsByName", player.id);
  if (!(await passwords.matches(password, player.passwordHash))) throw new HttpRefusal("wrong-password");
  limits.refund("wrongPasswordsByNameAndAddress", `${player.id} ${address}`);
  limits.refund("wrongPasswordsByName", player.id);
  return player;
}

/**
 * A check takes long, and whoever knew the old password must not get past a change of it. `write` puts the guard
 * into its batch, which then fails whole unless the password is still the one that was checked.
 */
export async function whilePasswordStands(
  db: Database,
  { id, passwordHash }: PlayerRow,
  write: (guard: Write) => Promise<void>,
): Promise<void> {
  const nameOrNull = sql`case when password_hash is ${passwordHash} then name end`;
  await write(db.update(players).set({ name: nameOrNull }).where(eq(players.id, id))).catch(
    (error: unknown) => Promise.reject(isConflict(error) ? new HttpRefusal("wrong-password") : error),
  );
}
