import type { ReviewText } from "../en/review.js";

const OF_COLOR = { black: "schwarze", white: "weiße" };

export const text: ReviewText = {
  colors: { black: "Schwarz", white: "Weiß" },
  pass: "Passen",
  percent: (share) => `${Math.round(share * 100)}\u00a0%`,
  decimal: (value) => value.toFixed(1).replace(".", ","),
  points: (amount) => `${amount} Punkte`,
  views: { winRate: "Gewinnchance", score: "Punkte" },
  start: "Anfang",
  move: (number) => `Zug ${number}`,
  curve: "Zug",
  thinking: "Die drei teuersten Züge werden gesucht",
  verdicts: [
    "Kein Zug fällt als echter Fehler auf.",
    "Ein Fehler, aus dem du lernen kannst",
    "Zwei Fehler, aus denen du lernen kannst",
    "Die drei teuersten Züge",
  ],
  oneSided: "Die Partie war einseitig, daher sagen die Punkte mehr als die Gewinnchance.",
  better: "Besser:",
  lost: (color, played, chance, points) => `${played} kostete ${color} ${points} und ${chance} Gewinnchance.`,
  lostPoints: (color, played, points) => `${played} kostete ${color} ${points}.`,
  betterWas: (better) => `Besser war ${better}.`,
  legend: "Rot wurde gespielt, Grün war besser, und die Zahlen zeigen die Folge.",
  toLearn: "Drei Fehler, aus denen du lernen kannst",
  mistakesOf: "Fehler von",
  both: "Beiden",
  stones: (color, count, at) =>
    count === 1
      ? `den ${OF_COLOR[color]}n Stein auf ${at}`
      : `die ${count} ${OF_COLOR[color]}n Steine bei ${at}`,
  group: (color, at) => `die ${OF_COLOR[color]} Gruppe bei ${at}`,
  reasons: {
    atari: ({ opponent, stones, point }) =>
      `Der Zug lässt ${stones} im Atari, mit nur einer Freiheit, und ${opponent} kann auf ${point} schlagen.`,
    "self-atari": ({ opponent, stones, point }) =>
      `Der Zug setzt ${stones} selbst ins Atari, mit nur einer Freiheit, und ${opponent} kann auf ${point} schlagen.`,
    "double-atari": ({ player, opponent, point }) =>
      `${opponent} kann auf ${point} ein Doppel-Atari geben, und ${player} kann nicht alle bedrohten Steine retten.`,
    ladder: ({ opponent, stones, point }) =>
      `${opponent} kann ${stones} in einer Treppe fangen: Ab ${point} folgt ein Atari dem anderen, bis geschlagen wird.`,
    caught: ({ opponent, stones, point }) =>
      `${opponent} kann ${stones} mit ${point} fangen, und dann hilft kein Zug mehr.`,
    dies: ({ opponent, group, point }) =>
      `${opponent} kann ${group} jetzt mit ${point} töten, sodass sie keine zwei Augen bekommt.`,
    "ladder-fails": ({ opponent, stones, point }) =>
      `Die Treppe läuft nicht: ${opponent} zieht auf ${point} heraus, und weitere Ataris fangen ${stones} nicht.`,
    "already-caught": ({ opponent, stones }) =>
      `Es hatte keine Eile, ${stones} zu nehmen: ${opponent} kann das Schlagen ohnehin nicht verhindern.`,
    "missed-capture": ({ player, stones, point }) =>
      `${player} hätte ${stones} mit ${point} schlagen können.`,
    "missed-double-atari": ({ opponent, point }) =>
      `${point} wäre ein Doppel-Atari gewesen, und ${opponent} hätte nicht alle bedrohten Steine retten können.`,
    "missed-catch": ({ player, stones, point }) =>
      `${player} hätte ${stones} mit ${point} fangen können, und dann hilft kein Zug mehr.`,
    "missed-kill": ({ player, group, point }) =>
      `${player} hätte ${group} mit ${point} töten können, und jetzt kann sie leben.`,
  },
  topics: {
    atari: "Im Atari gelassen",
    "self-atari": "Selbst-Atari",
    "double-atari": "Erlaubt ein Doppel-Atari",
    ladder: "In der Treppe gefangen",
    caught: "Verliert Steine",
    dies: "Eine Gruppe stirbt",
    "ladder-fails": "Die Treppe läuft nicht",
    "already-caught": "Schon gefangen",
    "missed-capture": "Schlagen verpasst",
    "missed-double-atari": "Doppel-Atari verpasst",
    "missed-catch": "Fang verpasst",
    "missed-kill": "Töten verpasst",
    none: "Es gab einen besseren Zug",
  },
  lines: { better: "Der bessere Zug", punishment: "Die Strafe" },
  punishedBy: (opponent, point) => `${opponent} antwortet mit ${point}.`,
  punishmentLegend: "Rot wurde gespielt, und die Zahlen zeigen, was folgen kann.",
  pointsLost: "Verlorene Punkte, ungefähr",
  phases: { opening: "Eröffnung", middle: "Mittelspiel", endgame: "Endspiel" },
  movesFromTo: (from, to) => (from === to ? `Zug ${from}` : `Züge ${from}–${to}`),
  find: {
    start: "Selbst finden",
    title: (place, count) => `Fehler ${place} von ${count}`,
    task: (color, played, move) => `Im ${move}. Zug spielte ${color} ${played}. Finde einen besseren Zug.`,
    checking: (point) => `${point} wird geprüft …`,
    same: "Das ist der Zug, der gespielt wurde. Versuche einen anderen.",
    wrong: (point) => `Es gibt einen besseren Zug als ${point}. Versuche es noch einmal.`,
    best: (point) => `Ja! ${point} ist der beste Zug.`,
    good: (point, best) => `Ja! ${point} ist etwa so gut wie der beste Zug, ${best}.`,
    failed: "Die Engine konnte diesen Zug nicht beurteilen. Versuche es noch einmal.",
    reveal: "Lösung zeigen",
    explain: "Erklärung zeigen",
    next: "Nächster Fehler",
  },
  playOn: {
    start: "Gegen den Computer weiterspielen",
    fromHere: "Von hier weiterspielen",
    title: (color) => `Du spielst ${color}`,
    level: "Stufe des Computers",
    levels: { beginner: "Anfänger", easy: "Leicht", medium: "Mittel", strong: "Stark" },
    yourTurn: "Du bist dran.",
    answered: (point) => `Der Computer hat ${point} gespielt. Du bist dran.`,
    passed: "Der Computer passt. Passt du auch, wird gezählt.",
    thinking: "Der Computer denkt nach …",
    counted: (result) => `Die Partie ist zu Ende. Der Computer zählt: ${result}.`,
    failed: "Der Computer konnte nicht ziehen.",
    undo: "Zug zurück",
  },
  passButton: "Passen",
  backToReview: "Zurück zur Nachbetrachtung",
  tryHint: "Setze einen Stein, um einen anderen Zug auszuprobieren.",
  trying: "Du probierst Züge aus.",
  inVariation: "Das ist eine Variante.",
  backToStart: "Zurück zum Anfang",
  backToGame: "Zurück zur Partie",
  toPlay: (color) => `${color} am Zug`,
  analysis: "Analyse",
  territory: "Gebiet",
  visits: (number) => `${number.toLocaleString("de")} gelesen`,
  candidates: "Die besten Züge",
  reading: "Die besten Züge werden gesucht …",
  figures:
    "Jede Zahl sagt, wie viele Punkte ein Zug gegenüber dem besten verliert. Der gespielte hat einen Ring.",
  played: "gespielt",
  bestMove: "bester Zug",
  asGood: "so gut wie der beste",
  loses: (points) => `verliert ${points}`,
  losesRoughly: (points) =>
    points
      ? `verliert ungefähr ${points} ${points === 1 ? "Punkt" : "Punkte"}`
      : "scheint wenig zu verlieren",
  tooEarly: "zu wenig gelesen für eine Zahl",
  continuation: (points) => `Dann ${points}.`,
  playLine: "Folge spielen",
  edit: "Bearbeiten",
  unsavedHelp: "Deine ausprobierten Züge und Änderungen gehen verloren, wenn du fortfährst.",
  save: "Als SGF speichern",
  another: "Andere öffnen",
  loading: "Die Partie wird geladen …",
  drop: "Zieh eine SGF-, GIB-, NGF-, UGF- oder ZIP-Datei hierher",
  privacy: "Sie wird auf deinem Gerät betrachtet und nirgendwohin gesendet.",
  choose: "Datei wählen",
  paste: "Oder füge die Aufzeichnung ein",
  review: "Betrachten",
  even: "nach Punkten gleich",
  noKomi:
    "Die Aufzeichnung nennt kein Komi, daher rechnen die Zahlen ohne. Du kannst es unter „Bearbeiten“ eintragen.",
  retry: "Noch einmal versuchen",
  problems: {
    notLoaded:
      "Die Engine ließ sich nicht laden. Prüfe die Verbindung, und lade die Seite neu, wenn es wieder scheitert.",
    rough: "Ein Teil der Engine ließ sich nicht laden, daher sind diese Zahlen und Züge nur grob geschätzt.",
    tooLong: "Die Nachbetrachtung nimmt bis zu 2.000 Züge.",
    analysis: (cause) => `Die Stellung ließ sich nicht analysieren. ${cause}`,
    size: (width, height) =>
      `Die Nachbetrachtung nimmt Bretter mit 2 bis 19 Linien je Richtung, und dieses hat ${width}×${height}.`,
    engine: (cause) => `Die Partie ließ sich nicht betrachten. ${cause}`,
  },
};
