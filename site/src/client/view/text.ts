const en = {
  title: "View",
  close: "Close",
  theme: "Theme",
  themes: {
    teahouse: { name: "Teahouse", materials: "Kaya, slate and clamshell", background: "Rain on the roof" },
    "moon-garden": { name: "Moon garden", materials: "Hinoki, basalt and moonstone", background: "Crickets" },
  },
  coordinates: "Coordinates",
  stoneSounds: "Stone sounds",
  backgroundSound: "Background sound",
  music: "Music",
  noMusic: "No music",
};

const de: typeof en = {
  title: "Ansicht",
  close: "Schließen",
  theme: "Thema",
  themes: {
    teahouse: { name: "Teehaus", materials: "Kaya, Schiefer und Muschel", background: "Regen auf dem Dach" },
    "moon-garden": { name: "Mondgarten", materials: "Hinoki, Basalt und Mondstein", background: "Grillen" },
  },
  coordinates: "Koordinaten",
  stoneSounds: "Steingeräusche",
  backgroundSound: "Hintergrundklang",
  music: "Musik",
  noMusic: "Keine Musik",
};

export const viewText = { en, de };
