// What the site and the rooms say to each other, beside the messages of their clients.
export * from "@hinoki-go/rules/protocol";
export { RateLimit } from "./rate-limit.js";
export { isPresence, isRoomName, partyPath, resumesAt, type RoomName } from "./room-names.js";
export {
  askLobbyAt,
  type AskLobby,
  eventsInRoom,
  roomsAt,
  type RoomRequest,
  type TellRoom,
} from "./room-requests.js";
export { isSigned, sign } from "./signature.js";
export { signRequest } from "./signed-request.js";
export {
  readSiteRequest,
  SITE_PATH,
  type News,
  type PairRefused,
  type Report,
  type SiteAnswers,
  type SiteRequest,
} from "./site-requests.js";
export { signTicket, TICKET_LIFETIME } from "./ticket.js";
