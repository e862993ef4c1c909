import { stored } from "./stored.js";

export type Language = "en" | "de";

/** What the visitor picked with the language switch, if anything. */
export const chosenLanguage = stored<Language | null>("language", 1, null);

/** The visitor's choice, else the first of the browser's languages that the site speaks, else English. */
export function currentLanguage(): Language {
  const wishes = [chosenLanguage.get() ?? "", ...navigator.languages].map((tag) =>
    tag.slice(0, 2).toLowerCase(),
  );
  return wishes.find((wish) => wish === "en" || wish === "de") ?? "en";
}

/** The table of the current language. Write tables as `const en = {…}; const de: typeof en = {…}`. */
export function translate<Text>(tables: Record<Language, Text>): Text {
  return tables[currentLanguage()];
}
