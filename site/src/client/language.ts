import { chooseLanguage } from "@hinoki-go/board-element";
import type { SiteCatalogue } from "../language/en/index.js";
import { LANGUAGES, textFrom, type Language } from "../language/languages.js";
import type { SitePart } from "../language/part.js";
import { stored } from "./stored.js";
import type { Watchable } from "./watch.js";

/** What the visitor picked with the language switch, if anything. */
export const chosenLanguage = stored<Language | null>("language", 1, null);

let shown: { language: Language; catalogue?: SiteCatalogue | undefined } = { language: "en" };
const listeners = new Set<() => void>();

/** The visitor's choice, else the first of the browser's languages that the site speaks, else English. */
export function wantedLanguage(): Language {
  return chooseLanguage([chosenLanguage.get(), ...navigator.languages]);
}

/** The language on screen: the wanted one, once it has been downloaded. */
export function currentLanguage(): Language {
  return shown.language;
}

export const languageChanges: Watchable = {
  subscribe(listener) {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  },
};

/** Downloads the wanted language and shows it. If that fails, the language on screen stays. */
export async function showWantedLanguage(): Promise<void> {
  const language = wantedLanguage();
  try {
    const catalogue = await LANGUAGES[language].load?.();
    if (language !== wantedLanguage()) return;
    shown = { language, catalogue };
  } catch (error) {
    return console.error(error);
  }
  for (const listener of [...listeners]) listener();
}

/** A part of the catalogue in the language on screen. */
export function translate<Table>(part: SitePart<keyof SiteCatalogue, Table>): Table {
  return textFrom(shown.catalogue, part);
}
