import type { Account, Relation } from "../../api/players.js";
import { api, json, RequestError } from "../requests/request.js";
import { stored } from "../stored.js";

// Only a copy, for other tabs and for starting offline. The cookie is what logs a player in.
const lastSeen = stored<Account | null>("account", 1, null);

let confirmed = false;
let becomingGuest: Promise<Account> | undefined;
let loggedOutName: string | undefined;

/** Who is at this browser. Elements follow it with `watch(this, session)`. */
export const session = {
  /** Undefined for a visitor who has needed no account yet. */
  get player(): Account | undefined {
    return lastSeen.get() ?? undefined;
  },
  /** The member whose session here was ended from elsewhere, as by a new password, until someone logs in. */
  get loggedOutName(): string | undefined {
    return session.player?.guest === false ? undefined : loggedOutName;
  },
  subscribe: lastSeen.subscribe,
};

/** Takes over what the site has just said of the account. */
export function adoptAccount<Known extends Account | null>(account: Known): Known {
  confirmed = true;
  if (account?.guest === false) loggedOutName = undefined;
  if (JSON.stringify(account) !== JSON.stringify(lastSeen.get())) lastSeen.set(account);
  return account;
}

/** The same where the player has asked for no change, so that losing their account is news to them. */
function discoverAccount<Known extends Account | null>(account: Known): Known {
  const known = session.player;
  if (known && !known.guest && known.id !== account?.id) loggedOutName = known.name;
  return adoptAccount(account);
}

/** Asks the site again, as after a game. Offline, the last answer stands. */
export async function refreshSession(): Promise<Account | undefined> {
  await json(api.account.$get()).then(
    ({ account }) => discoverAccount(account),
    () => {},
  );
  return session.player;
}

/** The current player; a visitor becomes a guest. Throws a `RequestError`. */
export async function ensurePlayer(): Promise<Account> {
  if (confirmed && session.player) return session.player;
  const ask = (): Promise<Account> => json(api.guest.$post());
  // Two tabs that open at once must not become two guests.
  becomingGuest ??= (navigator.locks?.request("hinoki:guest", ask) ?? ask())
    .then(discoverAccount)
    .finally(() => (becomingGuest = undefined));
  return becomingGuest;
}

/** A ticket for one connection to a room. Throws a `RequestError`. */
export async function fetchTicket(room: string): Promise<string> {
  const ask = async (): Promise<string> => {
    await ensurePlayer();
    return (await json(api.tickets.$post({ json: { room } }))).ticket;
  };
  return ask().catch((error: unknown) => {
    if (!(error instanceof RequestError && error.problem === "no-session")) throw error;
    discoverAccount(null);
    return ask();
  });
}

/** The same for a connection that nobody asked for, and which must not make a guest of someone who was logged out. */
export async function fetchOwnTicket(room: string): Promise<string> {
  try {
    return (await json(api.tickets.$post({ json: { room } }))).ticket;
  } catch (error) {
    if (error instanceof RequestError && error.problem === "no-session") await refreshSession();
    throw error;
  }
}

export function relationTo(playerId: string): Relation | undefined {
  return session.player?.relations.find(({ id }) => id === playerId)?.relation;
}

/** Mutes or blocks another player, or undoes it. Throws a `RequestError`. */
export async function setRelation(playerId: string, relation: Relation | "none"): Promise<void> {
  await ensurePlayer();
  adoptAccount(await json(api.relations[":id"].$put({ param: { id: playerId }, json: { relation } })));
}
