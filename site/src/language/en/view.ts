import { part } from "../part.js";

export const viewText = part("view", {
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
});
