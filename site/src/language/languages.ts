// The site's languages. To add one, copy the folder `de`, and name it here.
import type { Language } from "@hinoki-go/board-element";
import type { SiteCatalogue } from "./en/index.js";
import type { SitePart } from "./part.js";

export type { Language };

/** Each under its own name. English is not loaded: it comes with the code that says it. */
export const LANGUAGES: Record<Language, { name: string; load?: () => Promise<SiteCatalogue> }> = {
  en: { name: "English" },
  de: { name: "Deutsch", load: () => import("./de/index.js") },
};

export const LANGUAGE_TAGS = Object.keys(LANGUAGES) as Language[];

export function textFrom<Table>(
  catalogue: SiteCatalogue | undefined,
  part: SitePart<keyof SiteCatalogue, Table>,
): Table {
  return (catalogue?.[part.name] as Table | undefined) ?? part.english;
}

export async function textIn<Table>(
  language: Language,
  part: SitePart<keyof SiteCatalogue, Table>,
): Promise<Table> {
  return textFrom(await LANGUAGES[language].load?.(), part);
}
