import type { LobbyRefusal } from "@hinoki-go/party/protocol";
import { part } from "../part.js";

export const roomText = part("room", {
  lost: "The connection is lost. Trying again…",
  banned: "This account is banned from playing online.",
  chat: "Chat",
  chatLine: "Your message",
  send: "Send",
  unsent: "waiting to be sent",
  board: "Board",
  time: "Time",
  kind: "Kind",
  rated: "Rated",
  friendly: "Friendly",
  noClock: "No clock",
  days: (days: number): string => (days === 1 ? "1 day" : `${days} days`),
  perMove: (period: string): string => `${period} a move`,
  failed: "That did not work. Please try again.",
  refusals: {
    "unknown-player": "Nobody of that name plays here.",
    blocked: "You cannot play this player.",
    "too-many-games":
      "You have too many correspondence games or challenges open. Finish or withdraw one first. Live games are still possible.",
    "they-have-too-many": "That player has too many correspondence games running.",
    "they-are-playing": "That player is in a live game just now.",
    "already-playing": "You are already in a live game. Finish it first.",
    "too-fast": "Not so fast, please. Try again in a moment.",
    "friendly-only": "A program plays only friendly games.",
    yourself: "That is you.",
    "not-here": "That player has just left.",
    "no-challenge": "That challenge is no longer open.",
    "too-many-challenges": "You have too many open challenges. Withdraw one first.",
    "already-taken": "Someone else has just taken that challenge, or it was withdrawn.",
    "out-of-range": "That challenge is for other ranks than yours.",
    "list-full": "The list of open challenges is full. Take one of them, or try again later.",
    "no-invitation": "This invitation has expired, or someone else has taken it up.",
  } satisfies Partial<Record<LobbyRefusal | "they-have-too-many" | "they-are-playing", string>>,
});
