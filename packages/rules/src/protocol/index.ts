// The messages between a Hinoki site's rooms and their clients, each as a schema with the type that follows from it.
// Importing a type or a limit loads no validator.
export { CLOSE, type CloseReason } from "./close-codes.js";
export {
  Envelope,
  type CommonRefusal,
  type MessageFromAnyRoom,
  type MessageToAnyRoom,
  type PairRefusal,
  type Refused,
} from "./common-messages.js";
export { Id, Name, PublicPlayer, WholeNumber } from "./fields.js";
export {
  MatchEvents,
  MessageFromGame,
  MessageToGame,
  type SetUp,
  type SetUpAction,
  type SetUpSeat,
} from "./game-messages.js";
export {
  AFTERMATH,
  LIMITS,
  OPEN_CHALLENGE_LIFETIME,
  SET_UP_LIFETIME,
  STUDY_LIMITS,
  type Rate,
} from "./limits.js";
export {
  MessageFromLobby,
  MessageToLobby,
  RunningGame,
  type Challenge,
  type LobbyRefusal,
  type OpenChallenge,
} from "./lobby-messages.js";
export { fairTerms, rankGap, termsForTaker } from "./ranks.js";
export {
  Focus,
  MessageFromStudy,
  MessageToStudy,
  PackedRecord,
  type Member,
  type Roles,
  type StudyRefusal,
} from "./study-messages.js";
export { packRecord, sizeRefusal, unpackRecord } from "./study-record.js";
export {
  adjustTerms,
  changedTerms,
  DEFAULT_TERMS,
  OnlineTerms,
  sameTime,
  SIZES,
  TIME_CONTROLS,
  type Wishes,
} from "./terms.js";
