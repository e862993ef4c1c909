// The site's languages. To add one, copy the folder `de`, and name it here.
import type { Language } from "@hinoki-go/board-element";
import type { Catalogue } from "./en/index.js";
import type { Part } from "./part.js";

export type { Language };

/** Each under its own name. English is not loaded: it comes with the code that says it. */
export const LANGUAGES: Record<Language, { name: string; load?: () => Promise<Catalogue> }> = {
  en: { name: "English" },
  de: { name: "Deutsch", load: () => import("./de/index.js") },
};

export const LANGUAGE_TAGS = Object.keys(LANGUAGES) as Language[];

export function textFrom<Table>(catalogue: Catalogue | undefined, part: Part<keyof Catalogue, Table>): Table {
  return (catalogue?.[part.name] as Table | undefined) ?? part.english;
}

export async function textIn<Table>(language: Language, part: Part<keyof Catalogue, Table>): Promise<Table> {
  return textFrom(await LANGUAGES[language].load?.(), part);
}
