import type { Color } from "@hinoki-go/rules";
import type { Translations } from "../language/language.js";
import type { Outcome } from "./judge.js";

const EN: Record<Color, string> = { black: "Black", white: "White" };
const DE: Record<Color, string> = { black: "Schwarz", white: "Weiß" };

const en = {
  daily: "Puzzle of the day",
  numbered: (id: string): string => `Puzzle ${id}`,
  level: (level: number): string => `Level ${level} of 5`,
  problem: (number: number, total: number): string => `Problem ${number} of ${total}`,
  previous: "Previous problem",
  next: "Next problem",
  loading: "Loading the puzzle…",
  toPlay: (color: Color): string => `${EN[color]} to play`,
  task: {
    kill: (color: Color): string => `${EN[color]} to kill`,
    live: (color: Color): string => `${EN[color]} to live`,
  },
  prompt: {
    kill: "Kill the group marked with triangles. Play in the highlighted region.",
    live: "Save the group marked with triangles. Play in the highlighted region.",
    none: "Find the best move.",
  },
  stones: (marked: string, region: string): string => `Marked: ${marked}. Empty in the region: ${region}.`,
  outside: "Play in the highlighted region.",
  answers: (color: Color, point: string): string => `${EN[color]} answers at ${point}.`,
  goOn: "Good. Keep going.",
  solved: "Solved!",
  solvedAfterAll: "That is it.",
  notCounted: "You have seen the solution, so it does not count as solved.",
  failed: "That fails.",
  onlyKo: "That is only a ko.",
  shown: "The solution.",
  playOn: "Not convinced? Play on.",
  outcome: {
    lives: "The group lives: nothing can stop two eyes.",
    seki: "The group lives in seki: neither side can attack.",
    dies: "The group is dead: it cannot make two eyes.",
    captured: "The group is captured.",
    ko: "The result would hang on ko threats. There is a way without a ko.",
    unlisted: "It is not among the author’s answers.",
  } satisfies Record<Outcome, string>,
  retry: "Try again",
  takeBack: "Take back",
  reveal: "Show solution",
  errors: {
    "no-such-puzzle": "There is no such puzzle. An id looks like 2-17.",
    "bad-date": "The date must be a real day, written as YYYY-MM-DD.",
    unreachable: "The puzzle could not be loaded.",
    "no-puzzle":
      "This record is no puzzle: it needs a position, and an answer or a group whose life hangs on the next move.",
    "no-answer": "This record is no puzzle: every line in it is marked as wrong.",
    "too-large": "This problem has more than 20,000 moves, or a line of more than 400.",
    "no-source": "This puzzle has nothing to show. It needs daily, puzzle, src or sgf.",
  },
};

const de: typeof en = {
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
  answers: (color, point) => `${DE[color]} antwortet auf ${point}.`,
  goOn: "Gut. Weiter so.",
  solved: "Gelöst!",
  solvedAfterAll: "So geht es.",
  notCounted: "Du hast die Lösung gesehen, darum zählt es nicht als gelöst.",
  failed: "Das geht nicht.",
  onlyKo: "Das ist nur ein Ko.",
  shown: "Die Lösung.",
  playOn: "Nicht überzeugt? Spiel weiter.",
  outcome: {
    lives: "Die Gruppe lebt: Zwei Augen sind ihr sicher.",
    seki: "Die Gruppe lebt im Seki: Keine Seite kann angreifen.",
    dies: "Die Gruppe ist tot: Sie bekommt keine zwei Augen.",
    captured: "Die Gruppe ist geschlagen.",
    ko: "Der Ausgang hinge an Ko-Drohungen. Es geht auch ohne Ko.",
    unlisted: "Der Zug gehört nicht zu den vorgesehenen Lösungen.",
  },
  retry: "Noch einmal",
  takeBack: "Zug zurück",
  reveal: "Lösung zeigen",
  errors: {
    "no-such-puzzle": "Dieses Rätsel gibt es nicht. Eine Nummer sieht so aus: 2-17.",
    "bad-date": "Das Datum muss ein echter Tag sein, geschrieben als JJJJ-MM-TT.",
    unreachable: "Das Rätsel konnte nicht geladen werden.",
    "no-puzzle":
      "Diese Datei ist kein Rätsel: Sie braucht eine Stellung und dazu eine Lösung oder eine Gruppe, deren Leben am nächsten Zug hängt.",
    "no-answer": "Diese Datei ist kein Rätsel: Jede Variante ist als falsch markiert.",
    "too-large": "Diese Aufgabe hat mehr als 20.000 Züge oder eine Variante mit mehr als 400.",
    "no-source": "Dieses Rätsel hat nichts zu zeigen. Es braucht daily, puzzle, src oder sgf.",
  },
};

export type PuzzleText = typeof en;
export type PuzzleFault = keyof PuzzleText["errors"];
export const puzzleText: Translations<PuzzleText> = { en, de };
