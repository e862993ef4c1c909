import type { SiteCatalogue } from "../en/index.js";

export const reviewPage: SiteCatalogue["reviewPage"] = {
  title: "Nachbetrachtung",
  lead: "Sieh, wo eine Partie entschieden wurde: die Gewinnchance Zug um Zug und die drei teuersten Züge.",
  missing: "Diese Partie ist nicht auf diesem Gerät.",
  edit: "Auf dem Brett bearbeiten",
  inTraining: (count) =>
    count === 1
      ? "Eine Stellung dieser Partie ist jetzt ein Rätsel in deinem Training."
      : `${count} Stellungen dieser Partie sind jetzt Rätsel in deinem Training.`,
  claim: {
    black: "Ich hatte Schwarz: meine Fehler ins Training aufnehmen",
    white: "Ich hatte Weiß: meine Fehler ins Training aufnehmen",
  },
  unavailable: "Diese Partie lässt sich nicht betrachten: Es gibt sie nicht, oder sie läuft noch.",
  unreachable: "Die Seite ist nicht erreichbar, daher ließ sich die Partie nicht laden.",
};
