import type { Translations } from "../../language/language.js";

const en = {
  kinds: { rated: "Rated", friendly: "Friendly", local: "" },
  noClock: "no clock",
  daysPerMove: (days: number): string => (days === 1 ? "1 day per move" : `${days} days per move`),
  stake: (taler: number): string => `${taler} Taler`,
  longTime: (days: number, hours: number, minutes: number): string =>
    days ? `${days} d ${hours} h` : `${hours} h ${minutes} min`,
  timeOf: (name: string): string => `Time: ${name}`,
  secondsLeft: (seconds: number): string => `${seconds} seconds left.`,
  reconnecting: "The connection is lost. Reconnecting…",
  away: "disconnected",
  isAway: (name: string): string => `${name} is disconnected.`,
  leavesIn: (name: string): string => `${name} loses unless back in`,

  askUndo: "Undo",
  offerAbort: "Offer abort",
  leave: "Leave",
  askLeave: "Leave this game? You will lose it.",
  offered: {
    undo: (name: string): string => `${name} asks to take back a move.`,
    abort: (name: string): string => `${name} offers to abort the game, with no result.`,
  },
  youOffered: { undo: "You asked to take back your move.", abort: "You offered to abort the game." },
  declined: "The offer is off.",
  accept: "Accept",
  decline: "Decline",
  withdraw: "Withdraw",

  askMove: (point: string): string => `Play ${point}?`,
  askToPass: "Pass?",
  sendMove: "Send move",
  tryMoves: "Try moves",
  trying: "You are trying moves for both sides. Nobody else sees them.",
  takeBack: "Take back",

  rematch: "Rematch",
  rematchOffered: (name: string): string => `${name} offers a rematch.`,
  youOfferedRematch: "You offered a rematch.",
  toRematch: "To the rematch",

  chat: "Chat",
  unread: (lines: number): string => `${lines} new`,
  noChat: "Wish each other a good game.",
  noChatWatched: "The players see what spectators write once the game is over.",
  spectator: "spectator",
  message: "Message",
  send: "Send",
};

const de: typeof en = {
  kinds: { rated: "Gewertet", friendly: "Freundschaft", local: "" },
  noClock: "ohne Uhr",
  daysPerMove: (days) => (days === 1 ? "1 Tag pro Zug" : `${days} Tage pro Zug`),
  stake: (taler) => `${taler} Taler`,
  longTime: (days, hours, minutes) => (days ? `${days} T ${hours} h` : `${hours} h ${minutes} min`),
  timeOf: (name) => `Zeit: ${name}`,
  secondsLeft: (seconds) => `Noch ${seconds} Sekunden.`,
  reconnecting: "Die Verbindung ist weg. Sie wird neu aufgebaut …",
  away: "getrennt",
  isAway: (name) => `${name} hat keine Verbindung.`,
  leavesIn: (name) => `Ohne Rückkehr verliert ${name} in`,

  askUndo: "Zurück",
  offerAbort: "Abbruch anbieten",
  leave: "Verlassen",
  askLeave: "Die Partie verlassen? Du verlierst sie damit.",
  offered: {
    undo: (name) => `${name} möchte einen Zug zurücknehmen.`,
    abort: (name) => `${name} bietet an, die Partie ohne Ergebnis abzubrechen.`,
  },
  youOffered: { undo: "Du möchtest deinen Zug zurücknehmen.", abort: "Du hast den Abbruch angeboten." },
  declined: "Das Angebot gilt nicht mehr.",
  accept: "Annehmen",
  decline: "Ablehnen",
  withdraw: "Zurückziehen",

  askMove: (point) => `${point} spielen?`,
  askToPass: "Passen?",
  sendMove: "Zug senden",
  tryMoves: "Probieren",
  trying: "Du probierst Züge für beide Seiten aus. Niemand sonst sieht sie.",
  takeBack: "Zug zurück",

  rematch: "Revanche",
  rematchOffered: (name) => `${name} bietet eine Revanche an.`,
  youOfferedRematch: "Du hast eine Revanche angeboten.",
  toRematch: "Zur Revanche",

  chat: "Chat",
  unread: (lines) => `${lines} neu`,
  noChat: "Wünscht euch ein schönes Spiel.",
  noChatWatched: "Was Zuschauer schreiben, sehen die Spieler erst nach der Partie.",
  spectator: "schaut zu",
  message: "Nachricht",
  send: "Senden",
};

export const roomText: Translations<typeof en> = { en, de };
