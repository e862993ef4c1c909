import { RoomClient, type RoomClientOptions } from "@hinoki-go/board-element/room-client";
import type { RoomName } from "@hinoki-go/party/protocol";
import { fetchTicket } from "../account/session.js";
import { RequestError } from "../requests/request.js";

/** A client of one of this site's rooms, as the current player. */
export function connectTo<Incoming extends { type: string }, Outgoing extends { type: string }>(
  room: RoomName,
  options: Omit<RoomClientOptions<Incoming, Outgoing>, "url" | "ticket"> & {
    query?: string;
    fetchTicket?: typeof fetchTicket;
  },
): RoomClient<Incoming, Outgoing> {
  const ticket = (): Promise<string> =>
    (options.fetchTicket ?? fetchTicket)(room).catch((error: unknown) => {
      if (error instanceof RequestError && error.problem === "banned") {
        client.close("banned");
        options.changed?.();
      }
      throw error;
    });
  const client = new RoomClient({
    ...options,
    url: `${location.origin}/rooms/${room}${options.query ?? ""}`,
    ticket,
  });
  return client;
}
