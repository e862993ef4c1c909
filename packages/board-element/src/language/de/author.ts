import type { AuthorText } from "../en/author.js";

const works = (isLoose: boolean): string => (isLoose ? "scheint zu gelingen" : "gelingt");

export const text: AuthorText = {
  title: "Ein Rätsel bauen",
  help: "Stelle die Steine auf, spiele eine Variante und markiere ihren letzten Zug. Solange keine als richtig markiert ist, gilt die Hauptvariante.",
  markTitle: "Diese Variante markieren",
  mark: { right: "Richtig", wrong: "Falsch" },
  lines: "Varianten",
  moreLines: (count) => `Im Baum stehen noch ${count}.`,
  standings: { right: "richtig", presumed: "gilt als richtig", wrong: "falsch", open: "nicht markiert" },
  pass: "Passen",
  check: "Prüfen",
  checking: "Der Löser rechnet.",
  stop: "Abbrechen",
  try: "Ausprobieren",
  back: "Zurück zum Editor",
  group: (color, point) => `Die ${color === "black" ? "schwarze" : "weiße"} Gruppe bei ${point}`,
  fates: { lives: "lebt oder steht im Seki", dies: "stirbt", ko: "hängt von einem Ko ab" },
  solved: (group, fate, moves) => `${group} ${fate}, wenn der erste Zug stimmt: ${moves}.`,
  settled: (group, fate) => `${group} ${fate}, auch ohne einen Zug.`,
  hopeless: (group, fate) => `${group} ${fate}, was auch gespielt wird.`,
  unknown: {
    time: (group) => `${group} ließ sich nicht rechtzeitig auslesen.`,
    "too-large": (group) => `${group} hat zu viel Platz, um sie auszulesen.`,
  },
  agreed: "Kein erster Zug fehlt, und keine richtige Variante scheitert.",
  incomplete: "Die Zeit reichte nicht für jeden ersten Zug, darum können weitere gelingen.",
  unchecked: (count) =>
    count === 1
      ? "Ein Zug einer richtigen Variante ließ sich nicht prüfen."
      : `${count} Züge richtiger Varianten ließen sich nicht prüfen.`,
  loose: "Die Mauer hat Lücken, darum gilt das nur, wenn der Kampf nahe der Gruppe bleibt.",
  changed: "Seitdem hast du etwas geändert.",
  otherGroup: "Um nach einer anderen Gruppe zu fragen, markiere sie am Anfang mit einem Dreieck.",
  findingsTitle: "Was der Löser gefunden hat",
  findings: {
    missing: (isLoose) => `${works(isLoose)} und fehlt. Hinzufügen.`,
    unmarked: (isLoose) => `${works(isLoose)}, ist aber nicht als richtig markiert.`,
    works: (isLoose) => `${works(isLoose)}, ist aber als falsch markiert.`,
    fails: (isLoose) => `gilt als richtig, ${isLoose ? "scheint aber zu scheitern" : "scheitert aber"}.`,
  },
  because: (fate, reply) => `${reply ? `Darauf folgt ${reply}, und die` : "Die"} Gruppe ${fate}.`,
  faults: {
    "no-line":
      "Gehe zuerst zu einem Zug einer Variante. Varianten beginnen bei der aufgebauten Stellung, und die Farben wechseln sich ab.",
    "after-wrong":
      "Ein früherer Zug dieser Variante ist als falsch markiert. Entferne zuerst diese Markierung.",
    "in-words": "Das steht so im Kommentar. Ändere ihn, um die Markierung zu entfernen.",
    "too-large": "Eine Aufgabe hat höchstens 20.000 Züge, eine Variante höchstens 400.",
    "bad-point": "Die Partie nennt einen Punkt, der nicht auf dem Brett liegt.",
    "no-group":
      "Der Löser braucht eine Stellung mit Steinen beider Farben. Stelle sie vor dem ersten Zug auf.",
    "no-trial": "Das Rätsel konnte nicht geladen werden. Prüfe die Verbindung und versuche es noch einmal.",
    size: "Der Löser liest Bretter mit 2 bis 19 Linien in jeder Richtung.",
    "no-solver":
      "Der Löser konnte nicht geladen werden oder hat aufgehört. Prüfe die Verbindung und versuche es noch einmal.",
  },
};
