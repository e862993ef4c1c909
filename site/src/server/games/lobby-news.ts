import type { RoomRequest } from "@hinoki-go/party/protocol";
import type { Services } from "../services.js";

/** Tells the lobby of a change. Nobody waits for it: the lobby also asks for itself now and then. */
export function tellLobby({ tellRoom, log }: Services, news: RoomRequest): void {
  tellRoom("lobby", news).catch((error: unknown) => log.error("lobby-not-told", error));
}
