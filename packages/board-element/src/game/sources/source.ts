import type { Engine, Level, Rank } from "@hinoki-go/engine";
import type { Color, Point } from "@hinoki-go/rules";
import type {
  ChatLine,
  LocalAction,
  Match,
  MatchEvent,
  MessageToRoom,
  PlayerAction,
  Refusal,
  RoomRefusal,
} from "@hinoki-go/rules/match";

/** Why the computer passed or resigned, with the estimate behind it. */
export interface Remark {
  /** The number of that move. */
  move: number;
  /** The computer's lead, in points. */
  lead: number;
  /** The computer's chance of winning, from 0 to 1. */
  chance: number;
}

export interface ComputerState {
  color: Color;
  level: Level;
  /** The rank that was chosen in place of a level. */
  rank?: Rank;
  /** How far it has got with its move, from 0 to 1. Missing while it is not thinking. */
  progress?: number;
  remark?: Remark;
}

export interface RoomState {
  /** The page of the game that is showing. */
  url: string;
  players: Record<Color, { name: string; rank: string }>;
  /** The id of whoever is at this device. Missing where there is no chat. */
  you?: string;
  connected: boolean;
  /** What the player has done or written, and the room has not answered yet. */
  waiting?: readonly MessageToRoom[];
  /** How many milliseconds the room's clock is ahead of `steadyNow`. */
  ahead: number;
  /** Missing where there is no chat: without a ticket, and once the room has closed. */
  chat?: ChatLine[];
  /** Missing once the room has closed. `url` is the page of the new game. */
  rematch?: { offeredBy?: Color; declinedBy?: Color; url?: string; closed?: boolean; offeredBefore?: Color };
}

/** Everything that a source knows. It is replaced, never changed. */
export interface GameState {
  match: Match;
  events: readonly MatchEvent[];
  /** The colors that are played by people at this device. */
  seats: readonly Color[];
  computer?: ComputerState;
  /** About how strong the computer's level is. */
  levelRank?: Rank;
  room?: RoomState;
  /** Since when the clock of a game at this device has stood still. */
  stoppedAt?: number;
  /** How many milliseconds that clock, while it runs, is ahead of `steadyNow`. */
  ahead?: number;
  /** The engine was needed and did not answer. */
  engineFailed?: boolean;
  /** The computer is waiting for its download, or has made its last move without the network. */
  engineLimit?: "loading" | "weakened";
}

/** Why there is no game to show. */
export type GameFault =
  | "bad-size"
  | "bad-opponent"
  | "bad-color"
  | "bad-handicap"
  | "bad-komi"
  | "bad-time"
  | "bad-address"
  | "not-loaded"
  | "unreadable"
  | "newer"
  | "not-found"
  | "not-started"
  | "no-featured"
  | "unreachable";

export type SourceRefusal = Refusal | RoomRefusal | "offline" | "move-waits" | "not-loaded";

/** What a player does. `color` matters only where two people share the device. */
export type Action =
  | ((PlayerAction | LocalAction) & { color?: Color })
  | { type: "chat"; text: string }
  | { type: "rematch"; want: boolean }
  /** Asks the engine again, after it failed. */
  | { type: "retry" };

/** What a source needs of the element that shows it. */
export interface SourceHost {
  show(state: GameState): void;
  fail(problem: GameFault, cause?: unknown): void;
  refuse(reason: SourceRefusal, about?: Action | MessageToRoom): void;
  /** Fires one of the element's events. */
  emit(type: string, detail?: unknown): void;
  engine(): Promise<Engine>;
}

/** Where a match comes from: two people at one device, the computer, or a room. */
export interface GameSource {
  send(action: Action): void;
  /** Ends every job, timer and connection. The host hears nothing more. */
  close(): void;
}

/** The one color that is played at this device. Missing for a spectator, and for two at one device. */
export function ownColor({ seats }: Pick<GameState, "seats">): Color | undefined {
  return seats.length === 1 ? seats[0] : undefined;
}

/** The player's move that the room has not answered yet. */
export function waitingMove(room: RoomState | undefined): Point | "pass" | undefined {
  return room?.waiting?.find((message) => message.type === "play")?.point;
}
