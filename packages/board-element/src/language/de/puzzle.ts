import type { Color } from "@hinoki-go/rules";
import type { PuzzleText } from "../en/puzzle.js";

const DE: Record<Color, string> = { black: "Schwarz", white: "Weiß" };

export const text: PuzzleText = {
  daily: "Rätsel des Tages",
  numbered: (id) => `Rätsel ${id}`,
  level: (level) => `Stufe ${level} von 5`,
  problem: (number, total) => `Aufgabe ${number} von ${total}`,
  previous: "Vorige Aufgabe",
  next: "Nächste Aufgabe",
  loading: "Das Rätsel wird geladen …",
  toPlay: (color) => `${DE[color]} am Zug`,
  task: {
    kill: (color) => `${DE[color]} zieht und tötet`,
    live: (color) => `${DE[color]} zieht und lebt`,
  },
  prompt: {
    kill: "Töte die Gruppe mit den Dreiecken. Setze im hervorgehobenen Bereich.",
    live: "Rette die Gruppe mit den Dreiecken. Setze im hervorgehobenen Bereich.",
    none: "Finde den besten Zug.",
  },
  stones: (marked, region) => `Markiert: ${marked}. Frei im Bereich: ${region}.`,
  outside: "Setze im hervorgehobenen Bereich.",
  answers: (color, point) => `${DE[color]} antwortet mit ${point}.`,
  goOn: "Gut. Weiter so.",
  solved: "Gelöst!",
  solvedAfterAll: "So geht es.",
  notCounted: "Du hast die Lösung gesehen, darum zählt dieser Versuch nicht.",
  failed: "Das geht nicht.",
  unlisted: "Versuche einen anderen Zug.",
  onlyKo: "Das ist nur ein Ko.",
  shown: "Die Lösung.",
  playOn: "Nicht überzeugt? Spiel weiter.",
  outcome: {
    "two-eyes": "Die Gruppe lebt: Zwei Augen sind ihr sicher.",
    seki: "Die Gruppe lebt im Seki: Sie bekommt keine zwei Augen, ist aber nicht zu fangen.",
    lives: "Die Gruppe lebt.",
    dies: "Die Gruppe ist tot: Sie bekommt keine zwei Augen.",
    "no-room": "Die Gruppe bekommt an Ort und Stelle keine zwei Augen.",
    captured: "Die Gruppe ist geschlagen.",
    ko: "Es kommt zum Ko, und mehr ist hier nicht zu erreichen.",
    "only-ko": "Der Ausgang hinge an Ko-Drohungen. Es geht auch ohne Ko.",
    unlisted: "Der Zug gehört nicht zu den vorgesehenen Lösungen.",
  },
  retry: "Noch einmal",
  takeBack: "Zug zurück",
  reveal: "Lösung zeigen",
  errors: {
    "no-such-puzzle": "Dieses Rätsel gibt es nicht. Eine Nummer sieht so aus: 2-17.",
    "bad-date": "Das Datum muss ein echter Tag sein, geschrieben als JJJJ-MM-TT.",
    unreachable: "Das Rätsel konnte nicht geladen werden. Prüfe die Verbindung und lade die Seite neu.",
    "no-puzzle":
      "Diese Datei ist kein Rätsel: Sie braucht eine Stellung und dazu eine Lösung oder eine Gruppe, deren Leben am nächsten Zug hängt.",
    "no-answer": "Diese Datei ist kein Rätsel: Jede Variante ist als falsch markiert.",
    "too-large": "Diese Aufgabe hat mehr als 20.000 Züge oder eine Variante mit mehr als 400.",
    "no-source": "Dieses Rätsel hat nichts zu zeigen. Es braucht daily, puzzle, src oder sgf.",
  },
};
