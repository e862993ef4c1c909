import type { LiveText } from "../en/live.js";

export const text: LiveText = {
  live: "Live",
  lost: "Verbindung wird erneuert …",
  wandering: "Für dich allein",
  rejoin: "Zurück zu live",
  pointed: "wird gezeigt",
  failures: {
    "bad-address": "Das ist keine Adresse einer Studie. Sie endet auf /study/ und eine ID.",
    "not-found": "Unter dieser Adresse gibt es keine Studie.",
    unreachable: "Die Seite mit dieser Studie ist nicht erreichbar. Neuer Versuch läuft …",
  },
};
