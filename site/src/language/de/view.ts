import type { SiteCatalogue } from "../en/index.js";

export const view: SiteCatalogue["view"] = {
  title: "Ansicht",
  close: "Schließen",
  theme: "Thema",
  themes: {
    teahouse: { name: "Teehaus", materials: "Kaya, Schiefer und Muschel", background: "Regen auf dem Dach" },
    "moon-garden": { name: "Mondgarten", materials: "Hinoki, Basalt und Mondstein", background: "Grillen" },
  },
  coordinates: "Koordinaten",
  stoneSounds: "Steingeräusche",
  backgroundSound: "Hintergrundgeräusche",
  music: "Musik",
  noMusic: "Keine Musik",
};
