export type Language = "en" | "de";

/** One table of text per language. Write `{ en, de }` with `const de: typeof en`, so that no line is missing. */
export type Translations<Table> = Record<Language, Table>;

/** The first of the language tags ("de-AT", "fr") that we speak; English if there is none. */
export function chooseLanguage(tags: readonly (string | null | undefined)[]): Language {
  const spoken = tags.find((tag) => /^(en|de)([-_]|$)/i.test(tag ?? ""));
  return /^de/i.test(spoken ?? "") ? "de" : "en";
}
