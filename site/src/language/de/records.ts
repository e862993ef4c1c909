import type { SiteCatalogue } from "../en/index.js";

export const entries: SiteCatalogue["entries"] = {
  computer: "Computer",
  together: "Zu zweit an einem Gerät",
  tooShort: "zu kurz für die Wertung",
};

export const gameList: SiteCatalogue["gameList"] = {
  heading: "Beendete Partien",
  show: "Zeigen",
  all: "Alle",
  online: "Online",
  local: "Dieses Gerät",
  more: "Mehr zeigen",
  download: "Alle herunterladen",
  packed: (games) => `${games} verpackt …`,
  none: "Noch keine beendete Partie.",
};

export const gameRow: SiteCatalogue["gameRow"] = {
  review: "Nachbetrachtung",
  edit: "Auf dem Brett bearbeiten",
  sgf: "SGF herunterladen",
  black: "mit Schwarz",
  white: "mit Weiß",
};

export const gameSummary: SiteCatalogue["gameSummary"] = {
  noClock: "ohne Uhr",
  days: (days) => (days === 1 ? "1 Tag pro Zug" : `${days} Tage pro Zug`),
  rated: "gewertet",
  friendly: "Freundschaft",
  handicap: (stones) => `Vorgabe ${stones}`,
  won: "Gewonnen",
  lost: "Verloren",
  black: "Schwarz gewann",
  white: "Weiß gewann",
  aborted: "Abgebrochen",
  drawn: "Unentschieden",
  count: (margin) => `mit ${margin}`,
  resignation: "durch Aufgabe",
  time: "auf Zeit",
  left: "durch Verlassen",
  levels: { beginner: "Anfänger", easy: "Leicht", medium: "Mittel", strong: "Stark" },
};

export const myGamesPage: SiteCatalogue["myGamesPage"] = {
  title: "Meine Partien",
  computer: "Gegen den Computer",
  online: "Online spielen",
  guest: "Du spielst als Gast. Deine Online-Partien erreichst du deshalb nur in diesem Browser.",
  secure: "Konto sichern",
};
