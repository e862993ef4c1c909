import type { FIGURES } from "./figures.js";

/** In a paragraph, `*term*` is set in bold, and `[label](/path)` is a link. A figure's text is its caption. */
export type HelpBlock =
  | string
  | { figures: Partial<Record<keyof typeof FIGURES, string>> }
  | { list: string[] }
  | { terms: [term: string, meaning: string][] };

export interface Chapter {
  /** The fragment of the chapter's address, the same in every language. Other pages link to it. */
  id: string;
  title: string;
  blocks: HelpBlock[];
}

export interface HelpSection {
  title: string;
  chapters: Chapter[];
}
