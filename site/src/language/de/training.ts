import type { SiteCatalogue } from "../en/index.js";

export const training: SiteCatalogue["training"] = {
  title: "Training",
  finding: "Dein nächstes Rätsel wird gesucht …",
  noneLeft: "Du hast alle Rätsel übersprungen. Lade die Seite neu, um von vorn zu beginnen.",
  help: "So funktioniert das Training",
  rating: "Deine Rätselwertung",
  chart: {
    name: "Nach jedem ersten Versuch",
    start: "Start",
    game: (number) => `Rätsel ${number}`,
  },
  rated: (rating) => `Dieses Rätsel hat die Wertung ${rating}. Dein erster Versuch zählt.`,
  reasons: {
    due: "Hier lagst du schon einmal daneben. Die Wertung ändert sich nicht.",
    again: "Dieses Rätsel ist zum Üben. Die Wertung ändert sich nicht.",
  },
  hinted: "Eine Lösung mit Tipp ändert die Wertung nicht.",
  returnsIn: (days) =>
    days === 1 ? "Dieses Rätsel kommt morgen wieder." : `Dieses Rätsel kommt in ${days} Tagen wieder.`,
  done: "Das sitzt. Dieses Rätsel kommt nicht wieder.",
  waiting: (count) => (count === 1 ? "1 Rätsel ist heute fällig." : `${count} Rätsel sind heute fällig.`),
  own: "Aus deinen Partien",
  ownHelp:
    "In der Nachbetrachtung einer eigenen Partie werden deine Fehler und die Momente um Leben und Tod zu Rätseln. Am nächsten Tag kommen sie ins Training.",
  toGames: "Wähle eine Partie zur Nachbetrachtung.",
  ownKinds: {
    mistake: (move) => `Zug ${move}: ein besserer Zug`,
    "life-and-death": (move) => `Zug ${move}: Leben und Tod`,
  },
  from: (move) => `Zug ${move} deiner Partie`,
  game: (black, white, date) => `${black} – ${white}, ${date}`,
  black: "Schwarz",
  white: "Weiß",
  due: "Heute fällig",
  dueOn: (date) => `Fällig am ${date}`,
  learned: "Gelernt",
  practise: "Jetzt versuchen",
  more: "Mehr zeigen",
  drop: "Verwerfen",
  dropThis: "Rätsel verwerfen",
  dropQuestion: "Dieses Rätsel verwerfen?",
  dropHelp:
    "Es verschwindet auf all deinen Geräten aus dem Training und kommt auch mit einer neuen Nachbetrachtung nicht wieder.",
  keep: "Behalten",
};
