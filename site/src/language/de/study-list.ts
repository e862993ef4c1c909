import type { SiteCatalogue } from "../en/index.js";

export const studyList: SiteCatalogue["studyList"] = {
  title: "Studien",
  untitled: "Eine Studie",
  lead: "Eine Studie ist ein Brett, das du live teilst, mit Chat: zum Nachbetrachten, für eine Lektion oder um eine Partie vom echten Brett zu übertragen.",
  notLoaded: "Deine Studien lassen sich gerade nicht laden.",
  start: "Neue Studie oder Übertragung",
  more: "Mehr zeigen",
  by: (name) => `von ${name}`,
  moves: (moves) => (moves === 1 ? "1 Zug" : `${moves} Züge`),
  shareLive: "Live teilen",
  reviewTogether: "Gemeinsam nachbetrachten",
  invited: (name) => `${name} lädt dich ein, die Partie gemeinsam nachzubetrachten.`,
  problems: {
    "too-many": "Du kannst 200 Studien haben. Lösche zuerst eine.",
    "too-large":
      "Diese Aufzeichnung ist zu groß für eine Studie. Sie fasst 10.000 Züge, 30.000 Bytes je Zug und insgesamt 1,5 MB.",
  },
};
