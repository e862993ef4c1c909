import type { SiteCatalogue } from "../en/index.js";

export const boardPage: SiteCatalogue["boardPage"] = {
  title: "Brett",
  review: "Nachbetrachtung",
  diagram: "Diagramm",
  embed: "Einbetten",
  kept: "Auf diesem Gerät gesichert",
  notStored: "Dieser Browser kann deine Arbeit nicht aufbewahren. Speichere sie, bevor du den Tab schließt.",
  copied:
    "Diese Partie wurde in einem anderen Tab geändert, darum arbeitest du an einer Kopie. Beide bleiben erhalten.",
  noDiagrams: "Die Diagramme konnten nicht geladen werden. Prüfe deine Verbindung und lade die Seite neu.",
  earlier: "Deine anderen Partien",
  delete: (title) => `${title} löschen`,
  reallyDelete: (title) => `„${title}“ endgültig von diesem Gerät löschen?`,
  missing: "Diese Partie ist nicht auf diesem Gerät.",
  unavailable: "Diese Partie lässt sich nicht öffnen: Es gibt sie nicht, oder sie ist noch nicht zu Ende.",
  unreachable: "Die Seite ist nicht erreichbar, darum konnte die Partie nicht geladen werden.",
};
