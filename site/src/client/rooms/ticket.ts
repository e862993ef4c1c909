import { fetchTicket, session } from "../account/session.js";
import { RequestError } from "../requests/request.js";

/** Someone whom the site refuses a ticket can still watch. If it is only out of reach, a player must not become a spectator. */
export async function ticketOrNone(room: string): Promise<string | undefined> {
  return fetchTicket(room).catch((error: unknown) => {
    const isFinal = error instanceof RequestError && (error.problem === "banned" || !session.player);
    if (isFinal && error.problem !== "offline") return undefined;
    throw error;
  });
}
