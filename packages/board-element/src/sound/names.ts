import type { Translations } from "../language/language.js";

/** The sound behind each theme: rain on the teahouse's roof, and crickets in the moon garden. */
export type Background = "rain" | "crickets";

export type Piece = "morning-tea" | "bamboo-path" | "stepping-stones" | "moon-on-the-pond" | "distant-temple";

/** The title and the instrument of each piece of music. */
export const PIECE_NAMES: Translations<Record<Piece, { title: string; instrument: string }>> = {
  en: {
    "morning-tea": { title: "Morning Tea", instrument: "Koto" },
    "bamboo-path": { title: "Bamboo Path", instrument: "Flute" },
    "stepping-stones": { title: "Stepping Stones", instrument: "Marimba" },
    "moon-on-the-pond": { title: "Moon on the Pond", instrument: "Piano" },
    "distant-temple": { title: "Distant Temple", instrument: "Bells" },
  },
  de: {
    "morning-tea": { title: "Morgentee", instrument: "Koto" },
    "bamboo-path": { title: "Bambuspfad", instrument: "Flöte" },
    "stepping-stones": { title: "Trittsteine", instrument: "Marimba" },
    "moon-on-the-pond": { title: "Mond im Teich", instrument: "Klavier" },
    "distant-temple": { title: "Ferner Tempel", instrument: "Glocken" },
  },
};
