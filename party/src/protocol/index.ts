export { CLOSE, type CloseReason } from "./close-codes.js";
export type { MessageFromGame, MessageToGame, SetUp, SetUpSeat } from "./game-messages.js";
export { AFTERMATH, LIMITS, SET_UP_LIFETIME } from "./limits.js";
export type { Challenge, LobbyRefusal, MessageFromLobby, MessageToLobby } from "./lobby-messages.js";
export { RateLimit } from "./rate-limit.js";
export { isRoomName, partyPath, type RoomName } from "./room-names.js";
export { roomsAt, type RoomRequest, type RunningGame, type TellRoom } from "./room-requests.js";
export { isSigned, sign } from "./signature.js";
export { signRequest } from "./signed-request.js";
export {
  readSiteRequest,
  SITE_PATH,
  type News,
  type PairRefusal,
  type PairRefused,
  type Report,
  type SiteAnswers,
  type SiteRequest,
} from "./site-requests.js";
export {
  adjustTerms,
  changedTerms,
  DEFAULT_TERMS,
  sameTime,
  SIZES,
  TIME_CONTROLS,
  type OnlineTerms,
  type Wishes,
} from "./terms.js";
export { signTicket, TICKET_LIFETIME } from "./ticket.js";
