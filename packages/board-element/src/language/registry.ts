import type { Catalogue } from "./en/index.js";

type Some<Table> = Table extends string | ((...values: never) => unknown)
  ? Table
  : { [Key in keyof Table]?: Some<Table[Key]> };

/** Any of a catalogue's texts. */
export type PartialCatalogue = Some<Catalogue>;

interface Registry {
  catalogues: Map<string, PartialCatalogue>;
  listeners: Set<() => void>;
}

/** Kept under a registered symbol, so that two copies of this package on one page share it. */
export const registry = ((globalThis as Record<symbol, Registry | undefined>)[
  Symbol.for("hinoki-go.languages")
] ??= {
  catalogues: new Map(),
  listeners: new Set(),
});

/**
 * Teaches the elements a language, at any time. What the catalogue lacks is said in English. For a language that
 * ships, it replaces single texts.
 *
 * @throws RangeError if `tag` is no language tag, such as `fr` or `pt-BR`.
 */
export function registerLanguage(tag: string, catalogue: PartialCatalogue): void {
  if (typeof catalogue !== "object" || !catalogue) throw new TypeError("A catalogue is an object.");
  registry.catalogues.set(`${new Intl.Locale(tag)}`.toLowerCase(), catalogue);
  for (const listener of registry.listeners) listener();
}

/** Lays a host's texts over ours. One of the wrong type would stop the element from rendering, so it is left out. */
export function overlay<Table>(ours: Table, theirs: unknown, path: string): Table {
  if (theirs === undefined || theirs === null) return ours;
  if (ours !== undefined && typeof theirs !== typeof ours) {
    console.error(`The text ${path} must be of type ${typeof ours}.`);
    return ours;
  }
  if (typeof ours !== "object") return theirs as Table;
  const table = { ...ours } as Record<string, unknown>;
  for (const [key, text] of Object.entries(theirs)) table[key] = overlay(table[key], text, `${path}.${key}`);
  return table as Table;
}
