import { eq } from "drizzle-orm";
import type { Database } from "./database.js";
import { secrets } from "./schema.js";

/** A secret that is made once, and is then the same for every site on this database. */
export async function lastingSecret(
  db: Database,
  name: "rooms" | "push",
  make: () => string,
): Promise<string> {
  const read = (): Promise<{ value: string }[]> => db.select().from(secrets).where(eq(secrets.name, name));
  const [known] = await read();
  if (known) return known.value;
  await db.insert(secrets).values({ name, value: make() }).onConflictDoNothing();
  return (await read())[0].value;
}
