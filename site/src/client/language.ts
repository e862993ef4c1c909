import { chooseLanguage, type Language } from "@hinoki-go/board-element";
import { stored } from "./stored.js";

export type { Language };

/** What the visitor picked with the language switch, if anything. */
export const chosenLanguage = stored<Language | null>("language", 1, null);

/** The visitor's choice, else the first of the browser's languages that the site speaks, else English. */
export function currentLanguage(): Language {
  return chooseLanguage([chosenLanguage.get(), ...navigator.languages]);
}

/** The table of the current language. Write tables as `const en = {…}; const de: typeof en = {…}`. */
export function translate<Text>(tables: Record<Language, Text>): Text {
  return tables[currentLanguage()];
}
