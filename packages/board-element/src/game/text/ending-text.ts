import type { Translations } from "../../language/language.js";
import { points, punkten } from "./play-text.js";

const en = {
  proposing: "Looking for dead stones…",
  marking: "Which stones are dead?",
  markingWatched: "The players mark the dead stones",
  markingHelp: "Select a group to mark it dead or alive. If all is right, press Count.",
  flipped: (stones: number, point: string, dead: boolean): string =>
    `${stones === 1 ? `The stone at ${point} is` : `The ${stones} stones at ${point} are`} marked ${dead ? "dead" : "alive"}.`,
  confirmed: (name: string): string => `${name} has pressed Count.`,
  waiting: (name: string): string => `${name} is checking the marking`,
  count: "Count",
  countAs: (name: string): string => `Count: ${name}`,
  resume: "Resume",
  strictCount: "Strict count",
  askStrict: "Count every stone on the board as alive?",
  strictWarning:
    "Play was resumed. If you disagree again, every stone on the board lives: capture dead stones first.",
  strictWatched: "Play was resumed. Without agreement, every stone on the board will live.",
  strictNow: "Without agreement the count is strict: every stone on the board lives.",
  noAgreement: "Without agreement",
  within: "in",
  objects: "The computer objects",
  objectsAlive: (point: string): string => `It believes that its group at ${point} is alive.`,
  objectsDead: (point: string): string => `It believes that your group at ${point} is dead.`,
  objectionChoice: "Play on to settle it, or take its proposal.",
  objectionLastChoice: "Take its proposal, or count every stone as alive.",
  takeProposal: "Take its proposal",

  score: { stones: "Stones", territory: "Territory", komi: "Komi", total: "Total", title: "Score" },
  leads: (name: string, margin: number): string => `${name} leads by ${points(margin)}.`,
  wouldWin: (name: string, margin: number): string => `${name} wins by ${points(margin)}.`,
  even: "The score is even.",

  youWin: "You win",
  wins: (name: string): string => `${name} wins`,
  draw: "A draw",
  aborted: "Game aborted",
  noResult: "Both agreed to end it with no result.",
  stakesBack: "The stakes go back.",
  byPoints: (margin: number): string => `By ${points(margin)}.`,
  lost: {
    resignation: (name?: string): string => `${name ?? "You"} resigned.`,
    time: (name?: string): string => `${name ?? "You"} ran out of time.`,
    left: (name?: string): string => `${name ?? "You"} left the game.`,
  },
  basis: {
    agreed: "",
    fallback: "There was no agreement, so the stones that both devices called dead were taken off.",
    strict: "The count was strict: every stone on the board lived.",
  },
  tooShort: "The game was too short to count: no points, Elo or Taler move.",
  review: "Review",
  newGame: "New game",
  download: "Download SGF",
};

const de: typeof en = {
  proposing: "Tote Steine werden gesucht …",
  marking: "Welche Steine sind tot?",
  markingWatched: "Die toten Steine werden markiert",
  markingHelp: "Wähle eine Gruppe, um sie als tot oder lebendig zu markieren. Stimmt alles, drücke Zählen.",
  flipped: (stones, point, dead) =>
    `${stones === 1 ? `Der Stein auf ${point} ist` : `Die ${stones} Steine bei ${point} sind`} als ${dead ? "tot" : "lebendig"} markiert.`,
  confirmed: (name) => `${name} hat Zählen gedrückt.`,
  waiting: (name) => `${name} prüft die Markierung`,
  count: "Zählen",
  countAs: (name) => `Zählen: ${name}`,
  resume: "Weiterspielen",
  strictCount: "Streng zählen",
  askStrict: "Jeden Stein auf dem Brett als lebendig zählen?",
  strictWarning:
    "Es wird weitergespielt. Einigt ihr euch wieder nicht, lebt jeder Stein auf dem Brett: Schlage tote Steine vorher.",
  strictWatched: "Es wird weitergespielt. Ohne Einigung lebt am Ende jeder Stein auf dem Brett.",
  strictNow: "Ohne Einigung wird streng gezählt: Jeder Stein auf dem Brett lebt.",
  noAgreement: "Ohne Einigung",
  within: "in",
  objects: "Der Computer widerspricht",
  objectsAlive: (point) => `Er hält seine Gruppe bei ${point} für lebendig.`,
  objectsDead: (point) => `Er hält deine Gruppe bei ${point} für tot.`,
  objectionChoice: "Spiele weiter, um es zu klären, oder nimm seinen Vorschlag an.",
  objectionLastChoice: "Nimm seinen Vorschlag an, oder zähle jeden Stein als lebendig.",
  takeProposal: "Vorschlag annehmen",

  score: { stones: "Steine", territory: "Gebiet", komi: "Komi", total: "Summe", title: "Punktestand" },
  leads: (name, margin) => `${name} führt mit ${punkten(margin)}.`,
  wouldWin: (name, margin) => `${name} gewinnt mit ${punkten(margin)}.`,
  even: "Es steht gleich.",

  youWin: "Du gewinnst",
  wins: (name) => `${name} gewinnt`,
  draw: "Unentschieden",
  aborted: "Partie abgebrochen",
  noResult: "Beide waren einverstanden, sie ohne Ergebnis zu beenden.",
  stakesBack: "Die Einsätze gehen zurück.",
  byPoints: (margin) => `Mit ${punkten(margin)}.`,
  lost: {
    resignation: (name) => (name ? `${name} hat aufgegeben.` : "Du hast aufgegeben."),
    time: (name) => (name ? `${name} hat die Zeit überschritten.` : "Deine Zeit ist abgelaufen."),
    left: (name) => (name ? `${name} hat die Partie verlassen.` : "Du hast die Partie verlassen."),
  },
  basis: {
    agreed: "",
    fallback: "Es gab keine Einigung. Entfernt wurden die Steine, die beide Geräte für tot hielten.",
    strict: "Es wurde streng gezählt: Jeder Stein auf dem Brett lebte.",
  },
  tooShort: "Die Partie war zu kurz, um zu zählen: Punkte, Elo und Taler bleiben, wie sie sind.",
  review: "Nachbetrachtung",
  newGame: "Neue Partie",
  download: "SGF herunterladen",
};

export const endingText: Translations<typeof en> = { en, de };
