import type { LobbyRefusal, OnlineTerms } from "@hinoki-go/party/protocol";
import { timing, type TimeControl } from "@hinoki-go/rules/match";
import { translate } from "../language.js";
import { describeTerms } from "../records/game-text.js";

const en = {
  lost: "The connection is lost. Trying again…",
  banned: "This account is banned from playing online.",
  chat: "Chat",
  chatLine: "Your message",
  send: "Send",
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
    "too-many-games": "One of you has too many open games.",
    "already-playing": "You are already in a live game. Finish it first.",
    "too-fast": "Not so fast, please. Try again in a moment.",
    yourself: "That is you.",
    "not-here": "That player has just left.",
    "no-challenge": "That challenge is no longer open.",
    "too-many-challenges": "You have too many open challenges. Withdraw one first.",
    "no-invitation": "This invitation has expired, or someone else has taken it up.",
  } satisfies Partial<Record<LobbyRefusal, string>>,
};

const de: typeof en = {
  lost: "Die Verbindung ist weg. Neuer Versuch …",
  banned: "Dieses Konto ist für Online-Partien gesperrt.",
  chat: "Chat",
  chatLine: "Deine Nachricht",
  send: "Senden",
  board: "Brett",
  time: "Zeit",
  kind: "Art",
  rated: "Gewertet",
  friendly: "Freundschaft",
  noClock: "Ohne Uhr",
  days: (days) => (days === 1 ? "1 Tag" : `${days} Tage`),
  perMove: (period) => `${period} je Zug`,
  failed: "Das hat nicht geklappt. Bitte versuch es noch einmal.",
  refusals: {
    "unknown-player": "Unter diesem Namen spielt hier niemand.",
    blocked: "Gegen diese Person kannst du nicht spielen.",
    "too-many-games": "Einer von euch hat zu viele offene Partien.",
    "already-playing": "Du spielst schon eine Live-Partie. Beende sie zuerst.",
    "too-fast": "Nicht so schnell, bitte. Versuch es gleich noch einmal.",
    yourself: "Das bist du selbst.",
    "not-here": "Diese Person ist gerade gegangen.",
    "no-challenge": "Diese Herausforderung ist nicht mehr offen.",
    "too-many-challenges": "Du hast zu viele offene Herausforderungen. Zieh zuerst eine zurück.",
    "no-invitation": "Diese Einladung ist abgelaufen, oder jemand anderes hat sie angenommen.",
  },
};

export const roomText = { en, de };

export function refusalText(reason: string): string {
  const text = translate(roomText);
  return (text.refusals as Record<string, string>)[reason] ?? text.failed;
}

export function timeText(time: TimeControl): string {
  const text = translate(roomText);
  return timing(time).label({ noClock: text.noClock, daysPerMove: (days) => text.perMove(text.days(days)) });
}

export function sizeText(size: number): string {
  return `${size}×${size}`;
}

/** Terms in one line, with the stake. */
export function termsText(terms: OnlineTerms): string {
  return describeTerms(terms) + (terms.stake > 0 ? ` · ${terms.stake} Taler` : "");
}
