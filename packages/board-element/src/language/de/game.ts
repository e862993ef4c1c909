import type { GameText } from "../en/game.js";

/** As it stands after "mit". */
export const punkten = (count: number): string =>
  count === 1 ? "einem Punkt" : `${count.toLocaleString("de")} Punkten`;

export const punkte = (count: number): string => (count === 1 ? "einen Punkt" : `${count} Punkte`);

export const text: GameText = {
  locale: "de",
  colors: { black: "Schwarz", white: "Weiß" },
  levels: { beginner: "Anfänger", easy: "Leicht", medium: "Mittel", strong: "Stark" },
  you: "Du",
  computer: "Computer",
  theComputer: "Der Computer",
  komi: (komi) => `Komi ${komi.toLocaleString("de")}`,
  handicap: (stones) => `Vorgabe ${stones}`,
  captured: (stones) => `${stones} gefangen`,
  loading: "Die Partie wird geladen …",

  yourTurn: "Du bist dran",
  toPlay: (name) => `${name} ist dran`,
  thinking: "Der Computer denkt nach …",
  thinkingBar: "Denkt nach",
  passed: (name) => `${name} hat gepasst.`,
  youPassed: "Du hast gepasst.",
  undone: (moves) => (moves === 1 ? "Ein Zug wurde zurückgenommen." : `${moves} Züge wurden zurückgenommen.`),
  movesLeft: (moves) => `Züge bis zur Zählung, ohne Weiterspielen: ${moves}. Schlage tote Steine jetzt.`,
  engineFailed: "Der Computer ließ sich nicht starten. Deine Partie bleibt erhalten.",
  retry: "Noch einmal versuchen",

  showTerritory: "Gebiet zeigen",
  estimating: "Wird geschätzt …",
  roughEstimate: "Das ist nur grob geschätzt: Ein Teil der Engine ließ sich nicht laden.",
  noEstimate: "Die Schätzung ist nicht verfügbar.",
  estimate: (name, lead) => (lead ? `${name} führt mit etwa ${punkten(lead)}.` : "Es steht etwa gleich."),
  chance: (name, percent) => `Gewinnchance: ${name} ${percent} %.`,
  enclosed: (black, white) =>
    `Umschlossenes Gebiet: Schwarz ${black}, Weiß ${white}. In gewerteten Partien wird nicht geschätzt.`,

  moves: "Züge",
  passInList: "Passen",
  noMoves: "Noch keine Züge",
  steps: { first: "Zum Anfang", previous: "Voriger Zug", next: "Nächster Zug", last: "Letzter Zug" },
  lookingBack: (shown, all) => `Zug ${shown} von ${all}`,
  backToGame: "Zurück zur Partie",

  proposing: "Tote Steine werden gesucht …",
  marking: "Welche Steine sind tot?",
  markingWatched: "Die toten Steine werden markiert",
  flipped: (stones, point, dead) =>
    `${stones === 1 ? `Der Stein auf ${point} ist` : `Die ${stones} Steine bei ${point} sind`} als ${dead ? "tot" : "lebendig"} markiert.`,
  confirmed: (name) => `${name} hat Zählen gedrückt.`,
  waiting: (name) => `${name} prüft die Markierung`,
  strictWatched: "Es wird weitergespielt. Ohne Einigung lebt am Ende jeder Stein auf dem Brett.",
  strictNow: "Ohne Einigung wird streng gezählt: Jeder Stein auf dem Brett lebt.",
  noAgreement: "Ohne Einigung",
  within: "in",
  objects: "Der Computer widerspricht",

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

  kinds: { rated: "Gewertet", friendly: "Freundschaft", local: "" },
  noClock: "ohne Uhr",
  daysPerMove: (days) => (days === 1 ? "1 Tag pro Zug" : `${days} Tage pro Zug`),
  stake: (taler) => `${taler} Taler`,
  longTime: (days, hours, minutes) => (days ? `${days} T ${hours} h` : `${hours} h ${minutes} min`),
  timeOf: (name) => `Zeit: ${name}`,
  secondsLeft: (seconds) => `Noch ${seconds} Sekunden.`,
  periods: (periods, seconds) =>
    `${periods} ${periods === 1 ? "Periode" : "Perioden"} zu ${seconds} Sekunden`,
  periodsLeft: (periods) => `Byo-Yomi: ${periods === 1 ? "letzte Periode" : `noch ${periods} Perioden`}.`,
  reconnecting: "Die Verbindung ist weg. Sie wird neu aufgebaut …",
  away: "getrennt",
  isAway: (name) => `${name} hat keine Verbindung.`,
  leavesIn: (name) => `Ohne Rückkehr verliert ${name} in`,

  offered: {
    undo: (name) => `${name} möchte einen Zug zurücknehmen.`,
    abort: (name) => `${name} bietet an, die Partie ohne Ergebnis abzubrechen.`,
  },
  youOffered: { undo: "Du möchtest deinen Zug zurücknehmen.", abort: "Du hast den Abbruch angeboten." },
  failedOffer: {
    declined: {
      undo: (name) => `${name} hat die Rücknahme abgelehnt.`,
      abort: (name) => `${name} hat den Abbruch abgelehnt.`,
    },
    passedOver: {
      undo: (name) => `${name} hat weitergespielt. Es wird kein Zug zurückgenommen.`,
      abort: (name) => `${name} hat weitergespielt. Die Partie wird nicht abgebrochen.`,
    },
    withdrawn: {
      undo: (name) => `${name} möchte doch keinen Zug zurücknehmen.`,
      abort: (name) => `${name} bietet den Abbruch nicht mehr an.`,
    },
  },
  accept: "Annehmen",
  decline: "Ablehnen",
  withdraw: "Zurückziehen",

  trying: "Du probierst Züge für beide Seiten aus. Niemand sonst sieht sie.",
  takeBack: "Zug zurück",

  rematch: "Revanche",
  rematchOffered: (name) => `${name} bietet eine Revanche an.`,
  youOfferedRematch: "Du hast eine Revanche angeboten.",
  deletedAccount: "Gelöschtes Konto",
  toRematch: "Zur Revanche",

  problems: {
    "bad-size": "Die Größe (size) muss eine ganze Zahl von 5 bis 19 sein.",
    "bad-opponent":
      "Der Gegner (opponent) muss beginner, easy, medium oder strong sein, oder ein Rang des Computers wie 12k.",
    "bad-color": "Die Farbe (color) muss black oder white sein.",
    "bad-handicap": "Die Vorgabe muss 0 oder 2 bis 9 Steine sein (auf kleinen Brettern weniger: 5 auf 9×9).",
    "bad-komi": "Das Komi muss aus ganzen oder halben Punkten bestehen, höchstens 150.",
    "bad-time":
      "Die Zeit (time) lautet etwa 10+5 (Minuten, Zugabe) oder 10+5x30 (Minuten, Perioden, Sekunden) und gilt nur zu zweit.",
    "bad-address": "Das ist keine Adresse einer Partie. Sie endet auf /game/ und eine ID.",
    "not-loaded": "Die Partie ließ sich nicht laden. Prüfe die Verbindung und lade die Seite neu.",
    unreadable: "Diese Partie ist beschädigt und lässt sich nicht anzeigen.",
    newer: "Diese Partie stammt aus einer neueren Version. Lade die Seite neu, um sie zu sehen.",
    "not-found": "Unter dieser Adresse gibt es keine Partie.",
    "not-started": "Diese Partie hat noch nicht begonnen.",
    "no-featured": "Es wurde noch keine Partie gespielt. Die erste erscheint hier.",
    unreachable: "Die Seite mit dieser Partie ist nicht erreichbar. Neuer Versuch läuft …",
  },
  notLoaded: "Das ließ sich nicht laden. Prüfe die Verbindung.",
  refused: "Das geht gerade nicht.",
};
