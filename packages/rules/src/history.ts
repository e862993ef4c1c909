import type { Color } from "./color.js";
import type { Position } from "./position.js";

// Real games are searched move by move, which is fastest. So that a record of 100,000 moves does not take
// quadratic time, every 512th entry indexes those before it, as in a Fenwick tree: entry n covers n & -n of them.
const INDEX_EVERY = 512;

/** The positions of a game, newest first. Branches share the entries before them. */
export class History {
  private readonly length: number;
  private index: { readonly byHash: Map<number, History[]>; readonly rest: History | undefined } | undefined;

  constructor(
    private readonly position: Position,
    private readonly toPlay: Color,
    private readonly earlier?: History,
  ) {
    this.length = (earlier?.length ?? 0) + 1;
    this.index = undefined;
  }

  /** Whether the position has occurred, and with that side to play if one is given. */
  static includes(newest: History, position: Position, toPlay?: Color): boolean {
    let entry: History | undefined = newest;
    while (entry) {
      if (entry.length % INDEX_EVERY) {
        if (entry.position.hash === position.hash && entry.matches(position, toPlay)) return true;
        entry = entry.earlier;
      } else {
        entry.index ??= History.buildIndex(entry);
        if (entry.index!.byHash.get(position.hash)?.some((each) => each.matches(position, toPlay)))
          return true;
        entry = entry.index!.rest;
      }
    }
    return false;
  }

  private static buildIndex(newest: History): History["index"] {
    const byHash = new Map<number, History[]>();
    let rest: History | undefined = newest;
    for (let left = newest.length & -newest.length; rest && left > 0; left--, rest = rest.earlier) {
      const { position, toPlay } = rest;
      const alike = byHash.get(position.hash);
      if (!alike) byHash.set(position.hash, [rest]);
      else if (!alike.some((each) => each.matches(position, toPlay))) alike.push(rest);
    }
    return { byHash, rest };
  }

  private matches(position: Position, toPlay?: Color): boolean {
    return this.position.equals(position) && (!toPlay || toPlay === this.toPlay);
  }
}
