// The languages that ship. To add one, copy the folder `de`, and name it in this file.
import type { Piece } from "../sound/names.js";
import * as de from "./de/index.js";
import * as en from "./en/index.js";

export type Language = "en" | "de";

type Translations<Table> = Record<Language, Table>;

export const SHIPPED: Translations<Partial<en.ShippedLanguage>> = { en: {}, de: de.parts };

export const NOT_LOADED: Translations<string> = { en: en.notLoaded, de: de.notLoaded };

/** The title and the instrument of each piece of music. */
export const PIECE_NAMES: Translations<Record<Piece, { title: string; instrument: string }>> = {
  en: en.pieces,
  de: de.pieces,
};

/** The first of the language tags ("de-AT", "fr") that we speak; English if there is none. */
export function chooseLanguage(tags: readonly (string | null | undefined)[]): Language {
  return firstKnown(tags, Object.keys(SHIPPED)) as Language;
}

/** Each tag is tried whole and then shortened, from "zh-Hant-TW" to "zh". `known` is in lower case. */
export function firstKnown(tags: readonly (string | null | undefined)[], known: string[]): string {
  for (const tag of tags) {
    for (const subtags = tag?.toLowerCase().split(/[-_]/) ?? []; subtags.length; subtags.pop()) {
      if (known.includes(subtags.join("-"))) return subtags.join("-");
    }
  }
  return "en";
}
