import type { SiteCatalogue } from "../en/index.js";

export const start: SiteCatalogue["start"] = {
  title: "Go spielen",
  headline: "Schwarz, Weiß und Zeit zum Denken.",
  lead: "Go ist in einer Viertelstunde gelernt und beschäftigt die Menschen seit über zweitausend Jahren. Hier spielst du sofort und ohne Konto.",
  computer: "Gegen den Computer",
  online: "Online spielen",
  newcomer: "Noch nie gespielt?",
  firstLesson: "Fang mit der ersten Lektion an",
  picture: "Eine Go-Partie auf dem kleinen Brett",
  here: (count) => (count === 1 ? "1 Person ist da" : `${count} Leute sind da`),
  watch: (moves) => `Zuschauen${moves > 0 ? `, gerade bei Zug ${moves}` : ""}`,
  more: "Mehr zum Spielen",
  daily: ["Rätsel des Tages", "Ein Problem um Leben und Tod, das auf jeden deiner Züge antwortet."],
  learn: ["Go lernen", "Sieben kurze Lektionen führen vom ersten Stein zur ganzen Partie."],
  together: ["Zu zweit spielen", "Leg das Handy auf den Tisch und spiele gegen dein Gegenüber."],
  review: ["Nachbetrachtung", "Sieh die drei teuersten Züge einer Partie, und was besser war."],
};
