import type { SourceRefusal } from "../../game/sources/source.js";
import { part } from "../part.js";
import { points } from "./game.js";

/** What a game says only to those who play or chat. */
export const participantText = part("participant", {
  pass: "Pass",
  undo: "Undo",
  resign: "Resign",
  cancel: "Cancel",
  askResign: "Resign this game?",
  askWhoResigns: "Who resigns?",
  resigns: (name: string): string => `${name} resigns`,
  askPass:
    "Stones that you marked dead still stand. In a strict count they live, so capture them first. Pass anyway?",
  passAnyway: "Pass anyway",
  count: "Count",
  countAs: (name: string): string => `Count: ${name}`,
  resume: "Resume",
  strictCount: "Strict count",
  askStrict: "Count every stone on the board as alive?",
  takeProposal: "Take its proposal",
  askUndo: "Undo",
  offerAbort: "Offer abort",
  leave: "Leave",
  askLeave: "Leave this game? You will lose it.",
  askMove: (point: string): string => `Play ${point}?`,
  askToPass: "Pass?",
  sendMove: "Send move",
  tryMoves: "Try moves",
  chat: "Chat",
  unread: (lines: number): string => `${lines} new`,
  noChat: "Wish each other a good game.",
  noChatWatched: "The players see what spectators write once the game is over.",
  spectator: "spectator",
  message: "Message",
  send: "Send",
  unsent: "waiting to be sent",

  firstMove: "Place a stone where two lines cross.",
  engineLimits: {
    loading: "It is still being downloaded.",
    weakened: "Part of the computer could not be loaded, so it plays well below its rank.",
  },
  passToEnd: "A second pass ends the game.",
  passReason: (lead: number): string =>
    `The computer passed: it sees nothing left to gain, and ${
      lead === 0
        ? "thinks the game is close"
        : `thinks it is ${lead > 0 ? "ahead" : "behind"} by about ${points(Math.abs(lead))}`
    }.`,
  resignReason: (behind: number, percent: number): string =>
    `It ${behind > 0 ? `thinks it is behind by about ${points(behind)}, and ` : ""}puts its chance at ${percent ? percent : "under 1"}%.`,
  markingHelp: "Select a group to mark it dead or alive. If all is right, press Count.",
  strictWarning:
    "Play was resumed. If you disagree again, every stone on the board lives: capture dead stones first.",
  objectsAlive: (point: string): string => `It believes that its group at ${point} is alive.`,
  objectsDead: (point: string): string => `It believes that your group at ${point} is dead.`,
  objectionChoice: "Play on to settle it, or take its proposal.",
  objectionLastChoice: "Take its proposal, or count every stone as alive.",
  moveHeld: (point: string): string => `Your move ${point} will be sent as soon as it is back.`,
  rematchWaits: (name: string): string => `${name} is no longer here. Your offer of a rematch stands.`,
  passHeld: "Your pass will be sent as soon as it is back.",
  actionHeld: "What you just did will be sent as soon as it is back.",
  rematchDeclined: (name: string): string => `${name} has declined the rematch.`,
  youDeclinedRematch: "You declined the rematch.",

  /** The refusals that a player can run into. Any other gets `refused`. */
  refusals: {
    occupied: "There is already a stone.",
    suicide: "Suicide: that stone would have no liberty.",
    ko: "Ko: that would repeat an earlier position. Play elsewhere first.",
    "not-your-turn": "It is not your turn.",
    stale: "The board has just changed. Look again.",
    "too-late": "The time is up.",
    "too-early": "One moment: the dead stones are still being found.",
    finished: "The game is over.",
    "nothing-to-undo": "You have no move to take back.",
    "no-offer": "That offer has lapsed.",
    "already-offered": "You can offer that again after the next move.",
    "no-stone": "Select a stone to mark its group.",
    "pass-alive": "That group can never be captured, so it cannot be marked dead.",
    "too-many-offers": "This game has had too many offers.",
    "too-many-flips": "You have changed the marking too often.",
    "no-resume": "Play cannot be resumed again.",
    "too-large": "That message is too long.",
    "too-fast": "That was too fast. Wait a moment.",
    "already-playing": "One of you is in another live game.",
    "too-many-games": "One of you has too many correspondence games running.",
    blocked: "This player cannot be challenged.",
    "move-waits": "Your move is still on its way.",
    offline: "There is no connection, so nothing was sent.",
  } as Partial<Record<SourceRefusal, string>>,
});

export type ParticipantText = typeof participantText.english;
