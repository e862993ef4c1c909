import type { SiteCatalogue } from "../en/index.js";

export const shell: SiteCatalogue["shell"] = {
  skip: "Zum Inhalt springen",
  menu: "Menü",
  computer: "Computer",
  lobby: "Wartesaal",
  puzzles: "Rätsel",
  learn: "Go lernen",
  games: "Meine Partien",
  board: "Brett",
  review: "Nachbetrachtung",
  rules: "Regeln",
  leaderboard: "Rangliste",
  share: "Einbetten",
  together: "Zu zweit an einem Gerät",
  notFound: "Diese Seite gibt es nicht",
  notFoundHelp: "Unter dieser Adresse ist nichts. Vielleicht ist der Link vertippt oder abgeschnitten.",
  notLoaded: "Die Seite wurde nicht geladen",
  notLoadedHelp:
    "Vielleicht bist du offline, oder Hinoki wurde gerade aktualisiert. Deine Partien sind sicher.",
  reload: "Neu laden",
  home: "Zur Startseite",
};
