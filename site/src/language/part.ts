/** A part of the catalogue: its English, and the name under which other languages have it. */
export interface SitePart<Name, Table> {
  name: Name;
  english: Table;
}

export function part<Name extends string, Table>(name: Name, english: Table): SitePart<Name, Table> {
  return { name, english };
}
