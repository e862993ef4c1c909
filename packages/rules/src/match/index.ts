export type { ChatLine, PublicPlayer } from "../protocol/fields.js";
export type { MessageFromRoom, MessageToRoom, RoomRefusal } from "../protocol/game-messages.js";
export { DELETED_NAME } from "../protocol/limits.js";
export { leavesAt, nextDeadline, timeLeft, type Deadline } from "./clock.js";
export type { Command, HostCommand, LocalAction, Outcome, PlayerAction, Refusal } from "./commands.js";
export { canResume, stillStanding } from "./dead-stones.js";
export { decide, startMatch } from "./decide.js";
export { MATCH_VERSION, type MatchEvent } from "./events.js";
export { evolve, foldMatch } from "./evolve.js";
export {
  waitingFor,
  type Clock,
  type Count,
  type Marking,
  type Match,
  type Offer,
  type Result,
} from "./match.js";
export { matchToRecord } from "./record.js";
export { countWithoutAgreement } from "./result.js";
export { moveLimit, type Terms } from "./terms.js";
export { FREE_TIMES, freeTime } from "./time/free-times.js";
export { isLive, timing, type TimeControl } from "./time/kinds.js";
export type { ClockFace, Timing } from "./time/timing.js";
