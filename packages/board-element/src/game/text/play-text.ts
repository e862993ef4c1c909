import type { Level } from "@hinoki-go/engine";
import type { Color } from "@hinoki-go/rules";
import type { Translations } from "../../language/language.js";

export const points = (count: number): string => `${count} ${count === 1 ? "point" : "points"}`;
/** As it stands after "mit". */
export const punkten = (count: number): string =>
  count === 1 ? "einem Punkt" : `${count.toLocaleString("de")} Punkten`;
const punkte = (count: number): string => (count === 1 ? "einen Punkt" : `${count} Punkte`);

const en = {
  locale: "en",
  colors: { black: "Black", white: "White" } satisfies Record<Color, string>,
  levels: { beginner: "Beginner", easy: "Easy", medium: "Medium", strong: "Strong" } satisfies Record<
    Level,
    string
  >,
  you: "You",
  computer: "Computer",
  theComputer: "The computer",
  komi: (komi: number): string => `komi ${komi}`,
  handicap: (stones: number): string => `handicap ${stones}`,
  captured: (stones: number): string => `${stones} captured`,
  loading: "Loading the game…",

  yourTurn: "Your turn",
  toPlay: (name: string): string => `${name} to play`,
  thinking: "The computer is thinking…",
  thinkingBar: "Thinking",
  firstMove: "Place a stone where two lines cross.",
  passed: (name: string): string => `${name} passed.`,
  youPassed: "You passed.",
  passToEnd: "A second pass ends the game.",
  passReason: (lead: number): string =>
    `The computer passed: it sees nothing left to gain, and ${
      lead === 0
        ? "thinks the game is close"
        : `thinks it is ${lead > 0 ? "ahead" : "behind"} by about ${points(Math.abs(lead))}`
    }.`,
  resignReason: (behind: number, percent: number): string =>
    `It ${behind > 0 ? `thinks it is behind by about ${points(behind)}, and ` : ""}puts its chance at ${percent ? percent : "under 1"}%.`,
  undone: (moves: number): string =>
    moves === 1 ? "One move was taken back." : `${moves} moves were taken back.`,
  movesLeft: (moves: number): string =>
    `Moves left until the count, with no Resume: ${moves}. Capture dead stones now.`,
  engineFailed: "The computer could not be started. Your game is kept.",
  retry: "Try again",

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

  showTerritory: "Show territory",
  estimating: "Estimating…",
  noEstimate: "The estimate is not available.",
  estimate: (name: string, lead: number): string =>
    lead ? `${name} leads by about ${points(lead)}.` : "The score is about even.",
  chance: (name: string, percent: number): string => `Chance of winning: ${name} ${percent}%.`,
  enclosed: (black: number, white: number): string =>
    `Enclosed territory: Black ${black}, White ${white}. A rated game has no estimate.`,

  moves: "Moves",
  passInList: "Pass",
  noMoves: "No moves yet",
  steps: { first: "To the start", previous: "Previous move", next: "Next move", last: "Latest move" },
  lookingBack: (shown: number, all: number): string => `Move ${shown} of ${all}`,
  backToGame: "Back to the game",
};

const de: typeof en = {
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
  firstMove: "Setze einen Stein auf einen Schnittpunkt.",
  passed: (name) => `${name} hat gepasst.`,
  youPassed: "Du hast gepasst.",
  passToEnd: "Ein zweites Passen beendet die Partie.",
  passReason: (lead) =>
    `Der Computer hat gepasst: Er sieht nichts mehr zu holen und ${
      lead === 0
        ? "hält die Partie für knapp"
        : `schätzt seinen ${lead > 0 ? "Vorsprung" : "Rückstand"} auf ${punkte(Math.abs(lead))}`
    }.`,
  resignReason: (behind, percent) =>
    `Er schätzt ${behind > 0 ? `seinen Rückstand auf ${punkte(behind)} und ` : ""}seine Chance auf ${percent ? percent : "unter 1"} %.`,
  undone: (moves) => (moves === 1 ? "Ein Zug wurde zurückgenommen." : `${moves} Züge wurden zurückgenommen.`),
  movesLeft: (moves) => `Züge bis zur Zählung, ohne Weiterspielen: ${moves}. Schlage tote Steine jetzt.`,
  engineFailed: "Der Computer ließ sich nicht starten. Deine Partie bleibt erhalten.",
  retry: "Noch einmal versuchen",

  pass: "Passen",
  undo: "Zug zurück",
  resign: "Aufgeben",
  cancel: "Abbrechen",
  askResign: "Diese Partie aufgeben?",
  askWhoResigns: "Wer gibt auf?",
  resigns: (name) => `${name} gibt auf`,
  askPass:
    "Steine, die du als tot markiert hast, stehen noch. Bei strenger Zählung leben sie, also schlage sie zuerst. Trotzdem passen?",
  passAnyway: "Trotzdem passen",

  showTerritory: "Gebiet zeigen",
  estimating: "Wird geschätzt …",
  noEstimate: "Die Schätzung ist nicht verfügbar.",
  estimate: (name, lead) => (lead ? `${name} führt mit etwa ${punkten(lead)}.` : "Es steht etwa gleich."),
  chance: (name, percent) => `Gewinnchance: ${name} ${percent} %.`,
  enclosed: (black, white) =>
    `Umschlossenes Gebiet: Schwarz ${black}, Weiß ${white}. In gewerteten Partien wird nicht geschätzt.`,

  moves: "Züge",
  passInList: "Pass",
  noMoves: "Noch keine Züge",
  steps: { first: "Zum Anfang", previous: "Voriger Zug", next: "Nächster Zug", last: "Letzter Zug" },
  lookingBack: (shown, all) => `Zug ${shown} von ${all}`,
  backToGame: "Zurück zur Partie",
};

export const playText: Translations<typeof en> = { en, de };
