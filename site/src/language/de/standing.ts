import { ACHIEVEMENTS } from "../../api/achievements.js";
import { PROVISIONAL_GAMES } from "../../api/rank.js";
import type { SiteCatalogue } from "../en/index.js";

export const achievements: SiteCatalogue["achievements"] = {
  "all-lessons": ["Ausgelernt", "Alle sieben Lektionen abschließen"],
  "first-puzzle": ["Vitaler Punkt", "Ein Rätsel lösen"],
  "puzzles-50": ["Scharfer Blick", "50 Rätsel lösen"],
  "daily-7": ["Rätselwoche", "Sieben Rätsel des Tages in Folge lösen"],
  "daily-30": ["Rätselmonat", "30 Rätsel des Tages in Folge lösen"],
  "beat-beginner": ["Erste Schritte", "Gegen Anfänger gewinnen"],
  "beat-easy": ["Den Bogen raus", "Gegen Leicht gewinnen"],
  "beat-medium": ["Vereinsreif", "Gegen Mittel gewinnen"],
  "strong-9": ["Stark bezwungen: 9×9", "Ohne Vorgabe"],
  "strong-13": ["Stark bezwungen: 13×13", "Ohne Vorgabe"],
  "strong-19": ["Stark bezwungen: 19×19", "Ohne Vorgabe"],
  "handicap-win": ["Sieg mit Vorgabe", "Eine Vorgabepartie gewinnen"],
  "half-point": ["Um Haaresbreite", "Mit einem halben Punkt gewinnen"],
  "big-capture": ["Drachentöter", "Zehn Steine auf einmal schlagen und gewinnen"],
  "online-win": ["In die Welt hinaus", "Eine Partie online gewinnen"],
  "correspondence-win": ["Geduld", "Eine Fernpartie gewinnen"],
  "giant-killer": ["Riesentöter", "Gegen jemanden mit 300 Elo mehr gewinnen"],
  "high-stakes": ["Hoher Einsatz", "Mindestens 100 Taler Einsatz gewinnen"],
  "streak-5": ["Ein Lauf", "Fünf gewertete Partien in Folge gewinnen"],
  "rated-10": ["Eingestuft", "Zehn gewertete Partien spielen"],
  "rated-100": ["Stammgast", "100 gewertete Partien spielen"],
  dan: ["Dan", "Mit festem Dan-Rang eine Partie gewinnen"],
};

export const achievementToast: SiteCatalogue["achievementToast"] = { heading: "Neuer Erfolg" };

export const achievementsCard: SiteCatalogue["achievementsCard"] = {
  heading: "Erfolge",
  count: (earned) => `${earned} von ${ACHIEVEMENTS.length}`,
  earned: (date) => `Errungen am ${date}`,
  unearned: "Noch nicht errungen",
  rule: "Ein Sieg zählt ab zehn Zügen und nur ohne Zugrücknahme.",
};

export const eloChart: SiteCatalogue["eloChart"] = {
  name: "Elo nach jeder gewerteten Partie",
  start: "Beginn",
  game: (number) => `Partie ${number}`,
};

export const rank: SiteCatalogue["rank"] = { kyu: "Kyu", dan: "Dan" };

export const leaderboardPage: SiteCatalogue["leaderboardPage"] = {
  title: "Rangliste",
  lead: "Mit zehn gewerteten Partien kommst du auf die Liste.",
  toGo: (games) => (games === 1 ? "Dir fehlt noch eine." : `Dir fehlen noch ${games}.`),
  order: "Geordnet nach",
  place: "Platz",
  player: "Name",
  elo: "Elo",
  points: "Punkte",
  taler: "Taler",
  ratedGames: "Partien",
  empty: "Noch hat niemand zehn gewertete Partien. Der erste Platz ist frei.",
  play: "Online spielen",
};

export const playerName: SiteCatalogue["playerName"] = { deleted: "Gelöschtes Konto" };

export const playerPage: SiteCatalogue["playerPage"] = {
  since: (month) => `Dabei seit ${month}`,
  guestSince: (month) => `Zu Gast seit ${month}`,
  challenge: "Herausfordern",
  mute: ["Stummschalten", "Nicht mehr stummschalten"],
  block: ["Blockieren", "Nicht mehr blockieren"],
  own: "So sehen dich die anderen.",
  nobody: "Diesen Namen gibt es nicht",
  nobodyHelp:
    "So heißt hier niemand. Vielleicht hat ein Gast einen neuen Namen gewählt, oder das Konto wurde gelöscht.",
  leaderboard: "Zur Rangliste",
};

export const standingCard: SiteCatalogue["standingCard"] = {
  heading: "Rang und Wertung",
  points: "Punkte",
  place: (place) => `Platz ${place} der Rangliste`,
  provisional: (games) => `Vorläufig: ${games} von ${PROVISIONAL_GAMES} gewerteten Partien`,
  noChart: "Die Elo-Kurve beginnt mit der ersten gewerteten Partie.",
};

export const statisticsCard: SiteCatalogue["statisticsCard"] = {
  heading: "Statistik",
  online: "Online",
  computer: "Computer",
  won: "Siege",
  lost: "Niederl.",
  share: "Anteil der Siege",
  all: "Alle Partien",
  rated: "Gewertet",
  black: "Mit Schwarz",
  white: "Mit Weiß",
};
